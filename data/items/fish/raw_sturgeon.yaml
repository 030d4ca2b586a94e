name: raw sturgeon
description: Plated like a boiler, and possibly present at the Outage.
value: 145
