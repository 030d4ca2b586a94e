name: Warm Outfall
description: Clean hot water from Foundry Row spills into a pool. Blind white fish crowd under it.
area: The Drains
environment: tunnel
map_symbol: "~"
color: "41"
exits:
  south: 916
  west: 914
objects:
  - carp_spot
  - name: pool
    description: A towel and a bar of soap sit on a dry brick. Someone has a secret and a very good life.
    hidden: true
