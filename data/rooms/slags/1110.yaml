name: Raiders' Ladle
description: >-
  A casting ladle lies on its side, big enough to hold a camp, and does. Everyone in it stands up at once.
area: The Slags
map_symbol: x
color: "83"
multi_combat: true
exits:
  south: 1112
  west: 1109
objects:
  - name: rules
    aliases: [camp]
    description: >-
      The rules are chalked on the lip. SHARE AND SHARE ALIKE, and under that a long list of exceptions, all
      for Derek.
    hidden: true
mobs:
  - raider
  - raider
  - raider
