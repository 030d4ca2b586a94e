name: secure terminal
aliases: [evidence terminal]
color: "C4"
description: >-
  An interview machine in a steel cage, with an evidence tag on its cable. It was built to tell when people
  are lying, and has picked up the habit. It runs Signal Bluff and needs Hacking level 40. Type
  {command}jack{/} to connect.
terminal:
  game: signal_bluff
  level: 40
  win_xp: 300
  lose_xp: 50
  bonus_xp: 150
  on_win: {message: The machine prints a slip to say that it let you win.}
