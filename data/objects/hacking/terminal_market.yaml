name: market terminal
aliases: [ticker]
color: "DC"
description: >-
  A brass ticker still quoting prices to traders two centuries dead. The tape has filled the pit and started
  up the stairs. It runs Market Exploit and needs Hacking level 50. Type {command}jack{/} to connect.
terminal:
  game: market_exploit
  level: 50
  win_xp: 1000
  lose_xp: 50
  bonus_xp: 120
