name: The string moves by itself, and the brake settles it
character: {room: 103, quest_done: tutorial}
steps:
  - send: talk ash
    expect: witness
  - send: "1"
    check: {quest_stage: {boundary: orr}}
  - send: talk orr
    expect: mine
  - send: "1"
    check: {quest_stage: {boundary: watch}}
  - send: [west, east]
    expect: shivers
    check: {quest_stage: {boundary: cause}}
  - apply: {teleport: 115}
  - send: look roller
    check: {quest_stage: {boundary: verdict}}
  - send: pull brake
    check: {player_flag: conveyor_brake, value: ash}
  - send: pull brake
    check: {player_flag: conveyor_brake, value: orr}
  - apply: {teleport: 103}
  - send: talk ash
    expect: Well?
  - send: "1"
    check: {quest_done: boundary, has_item: {sootwort_seed: 5}}
