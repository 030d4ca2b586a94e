name: gate terminal
aliases: [relay rack]
color: "D0"
description: >-
  A wall of relays that stands between the switches and the Boiler. Some have been painted over by someone who
  meant well. It runs Logic Gates and needs Hacking level 70. Type {command}jack{/} to connect.
terminal:
  game: logic_gates
  level: 70
  win_xp: 3000
  lose_xp: 50
  bonus_xp: 300
