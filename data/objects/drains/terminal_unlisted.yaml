name: unlisted terminal
description: >-
  A meter cupboard with a keyboard in it, wired to somebody else's account. It runs Hunt the Rogue AI and
  needs Hacking level 12. Type {command}jack{/} to connect.
color: "27"
terminal: {game: rogue_ai, level: 12, win_xp: 80, lose_xp: 15}
