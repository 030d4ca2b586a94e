name: unmarked meter
description:
  - text: >-
      A white box on a white pipe, both recently dusted. It has a socket, and takes Hacking level 5. Type
      {command}jack{/} to connect.
    condition: {quest_stage: {hydrologist: meter}}
terminal:
  game: rogue_ai
  level: 5
  win_xp: 50
  lose_xp: 10
