name: Second Sunrise, played to its end
seed: 1
character:
  room: 1308
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99, firemaking: 50}
  quest_done: [tutorial]
steps:
  - send: [talk precentor, "1", "1"]
    check: {quest_stage: {second_sunrise: mirrors}}
  - apply: {teleport: 1323}
    send: push great mirror
    expect: begin again
  - apply: {teleport: 1320}
    send: push low mirror
    check: {player_flag: mirrors_lit, value: 1}
  - apply: {teleport: 1321}
    send: push high mirror
    check: {player_flag: mirrors_lit, value: 2}
  - apply: {teleport: 1323}
    send: push great mirror
    check: {quest_stage: {second_sunrise: linnet}}
  - apply: {teleport: 1330}
    send: [talk linnet, "1"]
    check: {quest_stage: {second_sunrise: aim}}
  - apply: {teleport: 1308}
    send: [talk burning glass, "1"]
    check: {quest_done: second_sunrise}
