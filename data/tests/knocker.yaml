name: The knocks are counted and Wil Tench gets his watch back
character:
  room: 309
  skills: {mining: 15, attack: 50, strength: 50, hitpoints: 40}
  equipment: [hard_hat, steel_sword]
  quest_done: tutorial
steps:
  - send: talk brack
    expect: order
  - send: "1"
    check: {quest_stage: {knocker: listen}}
  - apply: {teleport: 312}
  - send: south
    check: {quest_stage: {knocker: tag}}
  - apply: {teleport: 302}
  - send: talk lampman
    expect: Iron
  - send: "1"
    expect: Which?
  - send: "3"
    check: {quest_stage: {knocker: dig}}
  - apply: {teleport: 317}
  - send: work rubble
    expect: cart
    within: 600
  - wait: 20
  - send: work rubble
    expect: cart
    within: 600
  - send: east
    check: {in_room: 318}
  - send: work prop
    check: {quest_stage: {knocker: tench}}
    within: 600
  - send: south
    check: {in_room: 319}
  - send: talk tench
    expect: widen
  - send: "1"
    check: {has_item: tench_watch}
  - wait: 20
  - apply: {teleport: 309}
  - send: talk brack
    expect: order
  - send: "1"
    check: {quest_done: knocker, has_item: steel_pickaxe}
