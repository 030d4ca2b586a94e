name: Toshers' Camp
description: >-
  Sieves and long hoes lean round a brazier. The people who pan the sewer for coins do not care for
  competition.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 915
  east: 917
objects:
  - name: sieves
    aliases: [hoes]
    description: "The day's take is laid on a rag: four credits, a filling and a glass eye, looking hopeful."
    hidden: true
mobs:
  - tosher
  - tosher
  - tosher
