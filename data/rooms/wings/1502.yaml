name: Suiting Room
description: >-
  Pressure suits hang along the wall with their arms floating out. Each has been patched by someone who then
  had to wear it.
area: The Wings
map_symbol: "$"
color: "D6"
landmarks: [suits]
exits:
  north: 1501
  south: 1503
objects:
  - name: patches
    aliases: [wall]
    description: Bicycle rubber, mostly. One is a slice of cheese, varnished, and has held for six years.
    hidden: true
mobs:
  - suit_fitter
