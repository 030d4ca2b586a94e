name: basic terminal
aliases: [practice terminal]
color: "28"
description: >-
  A school desk with a screen bolted to it and a jack worn bright by beginners. Something lives in its twenty
  nodes. It runs Hunt the Rogue AI and needs Hacking level 1. Type {command}jack{/} to connect.
terminal:
  game: rogue_ai
  level: 1
  win_xp: 50
  lose_xp: 10
