name: Coolant Pond
description: >-
  An open tank, sunk to its rim and gone soft with reeds. Minnows flicker over the hazard stripes on the
  bottom.
area: Central Market
map_symbol: "~"
color: "27"
landmarks: [pond, fishing]
exits:
  south: 13
  west: 15
objects:
  - id: garden_wall_back
  - id: minnow_spot
  - id: minnow_spot
  - name: stripes
    aliases: [tank]
    description: Through a metre of water you can read NOT FOR DRINKING, BATHING OR FISH.
    hidden: true
  - name: reeds
    description: Children have tied several into little boats, each with a pair of paper wings.
    hidden: true
spawns:
  - {id: borrowed_net, quantity: 1, respawn_ticks: 3}
