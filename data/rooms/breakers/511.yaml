name: Dog Town
description: >-
  Cargo pods lie open on their sides, each with a hound in it. They descend from the customs dogs and still go
  for the luggage first.
area: Breakers' Field
map_symbol: "x"
color: "89"
exits:
  north: 510
  east: 512
objects:
  - name: pods
    description: The leader's pod is lined with confiscated sausage skins.
    hidden: true
mobs:
  - customs_hound
  - customs_hound
  - customs_hound
  - customs_hound
