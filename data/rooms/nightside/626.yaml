name: Miners' Knoll
description: >-
  A fire basket stands on a knob of bare rock, the second on the way to the observatory. From here the market
  is a smudge of light with a smell of onions.
area: Nightside
map_symbol: "+"
color: "99"
exits:
  east: 617
  west: 622
objects:
  - id: knoll_beacon
  - name: rock
    aliases: [market]
    description: >-
      Sheltering miners have scratched a draughts board on it. The game is adjourned until someone can feel a
      piece.
    hidden: true
