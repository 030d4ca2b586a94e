name: raw catfish
description: Mostly face. The whiskers are still taking readings.
value: 90
