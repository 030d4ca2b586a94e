name: The Rogue, played to its end
seed: 1
character: {room: 926, skills: {hacking: 20}, quest_done: [tutorial, the_drip]}
steps:
  - send: [talk nobody, "1", "1"]
    check: {quest_stage: {the_rogue: trace}}
  - apply: {teleport: 8}
    send: jack
    wait: 3
  - win_hack: true
    check: {quest_stage: {the_rogue: signal}}
  - apply: {teleport: 1028}
    send: jack
    wait: 3
  - win_hack: true
    check: {quest_stage: {the_rogue: plot}}
  - send: east
    check: {in_room: 1031}
  - send: [talk table, "1", "1"]
    expect: hits the sun
  - send: ["1", "2", "3", "1"]
    check: {quest_stage: {the_rogue: name}}
  - apply: {teleport: 1003}
    send: look mosaic
    expect: DAEDALUS
  - apply: {teleport: 1031}
    send: say Daedalus
    check: {quest_stage: {the_rogue: report}}
  - apply: {teleport: 926}
    send: [talk nobody, "1", "1"]
    check: {quest_done: the_rogue}
