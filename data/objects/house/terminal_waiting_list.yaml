name: admissions terminal
description: >-
  It decides who is thawed next, by rules that have been amended until they meet themselves. It runs Logic
  Gates and needs Hacking level 90. Type {command}jack{/} to connect.
color: "27"
terminal: {game: logic_gates, level: 90, win_xp: 3800, lose_xp: 50, bonus_xp: 380}
