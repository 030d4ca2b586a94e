name: franker
description:
  - text: >-
      A stamping machine with a four-digit lock. It takes Hacking level 20. Type {command}jack{/} to connect.
    condition: {quest_stage: {last_post: frank}}
terminal:
  game: code_breaker
  level: 20
  win_xp: 150
  lose_xp: 30
  bonus_xp: 15
