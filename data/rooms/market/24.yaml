name: Rat Alley
description: >-
  A gap between two walls of crushed cans, tunnelled all through by rats. People throw things at them from
  the lane, and some of the things are worth picking up.
area: Central Market
map_symbol: "x"
color: "83"
landmarks: [rats]
exits:
  north: 7
  east: 25
  west: 26
objects:
  - name: cans
    aliases: [walls]
    description: Peaches, mostly. Forty thousand people, and the company sent peaches.
    hidden: true
  - name: tunnels
    aliases: [gap]
    description: >-
      Lined with stripped wire. The rats eat the insulation and keep the copper, and nobody knows what they
      are saving for.
    hidden: true
mobs:
  - scrap_rat
  - scrap_rat
  - scrap_rat
spawns:
  - {id: brass_button, quantity: 1, respawn_ticks: 200}
