name: Last Lamp
description: >-
  One street lamp stands at the end of the runway with snow going round it. Beyond it the sun has never shone,
  and a rope leads west on iron stakes.
area: Nightside
map_symbol: "+"
color: "99"
landmarks: [nightside]
exits:
  north: 602
  east: 524
  west: 610
objects:
  - name: lamp
    aliases: [stakes]
    description: >-
      A notice on the post: THE STOVE IS NORTH. PAST THE RED FLAGS THE COLD KILLS. BUY A COAT FIRST, WE ARE
      TIRED OF FETCHING THEM.
    hidden: true
