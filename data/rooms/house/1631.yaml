name: Ballroom
description: >-
  A sprung floor lies under nine chandeliers, with the furniture moved back to the walls. The Steward keeps
  its body here, for occasions.
area: The House
map_symbol: X
color: "C4"
multi_combat: true
exits:
  west: 1627
objects:
  - grand_piano
  - name: dance card
    aliases: [card, chandeliers]
    description: >-
      Somebody has filled in a dance card. When it bows, BOW. When it brings the tray, DECLINE. When it sees
      to the lights, get under the piano.
    hidden: true
mobs:
  - steward
