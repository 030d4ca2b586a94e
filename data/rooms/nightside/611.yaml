name: Ice Shore
description: >-
  The reserve water supply lies here in one piece. Huts on runners stand along the edge, each with a chimney
  and a smell.
area: Nightside
map_symbol: "~"
color: "99"
exits:
  north: 610
  south: 612
objects:
  - id: campfire
  - id: frozen_tug
  - id: frozen_tug
  - name: huts
    description: They are moved about at night to confuse rivals. It is always night.
    hidden: true
