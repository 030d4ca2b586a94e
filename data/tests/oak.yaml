name: The acorn gets a November and an April, and goes to the Green
character: {room: 407, skills: {farming: 25}, quest_done: tutorial}
steps:
  - send: talk anselm
    expect: designed
  - send: "1"
    check: {quest_stage: {oak: vault}}
  - apply: {teleport: 125}
  - send: look sacks
    check: {player_flag: found_seed_vault}
  - send: down
    check: {in_room: 133}
  - send: pull drawer
    check: {quest_stage: {oak: sow}}
  - apply: {teleport: 415}
  - send: use packet on bed
    check: {quest_stage: {oak: november}}
  - send: [west, east]
    expect: Nothing stirs
  - send: [west, pull heat, pull light, pull rain]
    expect: drizzle
  - send: east
    check: {quest_stage: {oak: april}}
  - send: [west, pull heat, pull light]
    expect: bright
  - send: east
    check: {quest_stage: {oak: report}}
  - send: [west, south]
    check: {in_room: 407}
  - send: talk anselm
    expect: carefully
  - send: "2"
    check: {quest_done: oak, player_flag: oak_planted, value: green}
