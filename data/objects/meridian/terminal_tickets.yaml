name: ticket terminal
description: >-
  It will sell a ticket to anyone who can guess the fare. It runs Code Breaker and needs Hacking level 30.
  Type {command}jack{/} to connect.
color: "27"
terminal: {game: code_breaker, level: 30, win_xp: 190, lose_xp: 35, bonus_xp: 18}
