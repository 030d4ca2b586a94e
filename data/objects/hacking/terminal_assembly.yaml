name: assembly terminal
aliases: [sorter]
color: "2D"
description: >-
  The mail ship's sorter, holding the last post in pieces. It takes frames of twenty-one and is strict about
  the postage. It runs Data Assembly and needs Hacking level 60. Type {command}jack{/} to connect.
terminal:
  game: data_assembly
  level: 60
  win_xp: 1100
  lose_xp: 50
  bonus_xp: 200
