name: recall relay
description:
  - text: >-
      A yellow box that passes orders to the face, locked with four digits. It takes Hacking level 20. Type
      {command}jack{/} to connect.
    condition: {quest_stage: {old_ninety: relay}}
terminal:
  game: code_breaker
  level: 20
  win_xp: 150
  lose_xp: 30
  bonus_xp: 15
