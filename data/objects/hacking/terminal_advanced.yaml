name: advanced terminal
aliases: [signal terminal]
color: "21"
description: >-
  The console that used to set the points for every tram on the rock. Its keypad stops at six. It runs Code
  Breaker and needs Hacking level 20. Type {command}jack{/} to connect.
terminal:
  game: code_breaker
  level: 20
  win_xp: 150
  lose_xp: 30
  bonus_xp: 15
