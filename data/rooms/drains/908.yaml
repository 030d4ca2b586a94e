name: Lost Property
description: >-
  A grating strains the flow, and all that Icarus has dropped hangs on it. Rats pick over the display.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  south: 902
  west: 909
objects:
  - luggage_locker
  - name: grating
    description: Keys, teeth, spectacles and eleven hundred left socks. It explains a good deal.
    hidden: true
mobs:
  - drain_rat
  - drain_rat
