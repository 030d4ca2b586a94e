name: The beacons are lit, the dish is cleared and Earth is heard
character:
  room: 602
  skills: {firemaking: 40, hacking: 40, attack: 80, strength: 80, defense: 80, hitpoints: 80}
  items: {cedar_log: 3}
  equipment: [thermal_cloak, rimesteel_maul]
  quest_done: tutorial
steps:
  - send: talk innkeeper
    expect: soup
  - send: "1"
    check: {quest_stage: {listener: cairn}}
  - send: [south, west, west]
    check: {in_room: 615}
  - send: use log on basket
    check: {quest_stage: {listener: knoll}}
  - send: [north, north, west]
    check: {in_room: 626}
  - send: use log on basket
    check: {quest_stage: {listener: point}}
  - apply: {teleport: 627}
  - send: use log on basket
    check: {quest_stage: {listener: visit}}
  - apply: {teleport: 624}
  - send: talk listener
    expect: Muffled
  - send: "1"
    check: {quest_stage: {listener: dish}}
  - apply: {teleport: 623}
  - send: work snow
    expect: metal rings
    within: 600
  - wait: 30
  - send: work snow
    check: {quest_stage: {listener: receiver}}
    within: 600
  - send: north
    check: {in_room: 624}
  - wait: 20
  - send: jack
    expect: dice
  - win_hack: true
    check: {quest_stage: {listener: signal}}
  - apply: {teleport: 623}
  - send: pull crank
    check: {player_flag: dish_trimmed}
  - send: north
    expect: queue
    check: {quest_stage: {listener: log}}
  - send: talk listener
    expect: pencil
  - send: "1"
    check: {quest_done: listener, player_flag: earth_logged}
