name: The Lit Room
description:
  - text: The bed is empty and the lamp is off. From the window the whole valley can be seen, arguing.
    condition: {player_flag: ending, value: vote}
  - text: >-
      A small woman lies asleep under a glass lid, in a cardigan. The lamp has been left on because she asked
      for five more minutes.
area: The House
map_symbol: "*"
color: "E2"
exits:
  east: 1625
objects:
  - sleeping_chair
  - name: lamp
    aliases: [window]
    description: From the window the whole valley can be seen looking up.
    hidden: true
