name: A Soft Spot, played to its end
seed: 1
character: {room: 806, quest_done: [tutorial]}
steps:
  - send: [talk plate, "1", "1"]
    check: {quest_stage: {a_soft_spot: ask}}
  - send: [talk edge, "1"]
    check: {player_flag: soft_edge}
  - apply: {teleport: 808}
    send: [talk clerk, "1"]
    check: {player_flag: soft_clerk}
  - apply: {teleport: 827}
    send: [talk landlady, "1"]
    check: {quest_stage: {a_soft_spot: search}}
  - apply: {teleport: 826}
    send: look ashes
    check: {quest_stage: {a_soft_spot: accuse}}
  - apply: {teleport: 806}
    send: [talk plate, "1", "1"]
    expect: glaring
  - send: ["1", "3"]
    check: {quest_stage: {a_soft_spot: wick}}
  - send: [talk wick, "1", "1"]
    check: {quest_done: a_soft_spot}
