name: maze terminal
aliases: [catalogue]
color: "8D"
description: >-
  The library's catalogue, set in a walnut lectern. Every entry says to see another entry. It runs Number Maze
  and needs Hacking level 80. Type {command}jack{/} to connect.
terminal:
  game: number_maze
  level: 80
  win_xp: 4000
  lose_xp: 50
  bonus_xp: 500
