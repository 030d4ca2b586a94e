name: warming hut
description: A sentry box with a candle in it. You can {command}hide{/} there from the cold.
safespot: true
