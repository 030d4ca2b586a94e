name: Burst Main
description: >-
  A split pipe blows bubbles of gas the size of a head. Clamps and patches lie ready on a trolley.
area: The Drains
environment: tunnel
map_symbol: "!"
color: "94"
hazard: gas
exits:
  north: 907
  south: 933
  west: 924
objects:
  - name: patches
    description: There is more patch than pipe. The oldest one is a road sign, and says GIVE WAY.
    hidden: true
mobs:
  - gas_leak
  - gas_leak
