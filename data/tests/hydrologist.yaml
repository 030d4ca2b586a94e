name: The gauges are read, the sum is said and the village is told
character: {room: 221, skills: {hacking: 5}, credits: 50, quest_done: tutorial}
steps:
  - send: talk hydrologist
    expect: person
  - send: "1"
    check: {quest_stage: {hydrologist: tea}}
  - apply: {teleport: 705}
  - send: buy tea
    check: {has_item: tea_brick}
  - apply: {teleport: 221}
  - send: talk hydrologist
    expect: person
  - send: "1"
    check: {quest_stage: {hydrologist: gauges}}
  - apply: {teleport: 201}
  - send: look gauge
    check: {player_flag: read_level_gauge}
  - apply: {teleport: 217}
  - send: look gauge
    check: {player_flag: read_outflow_gauge}
  - apply: {teleport: 226}
  - send: look gauge
    check: {quest_stage: {hydrologist: sum}}
  - apply: {teleport: 221}
  - send: say nine
    check: {quest_stage: {hydrologist: meter}}
  - send: [west, south, down]
    check: {in_room: 235}
  - send: jack
    expect: Node
  - win_hack: true
    check: {quest_stage: {hydrologist: choice}}
  - apply: {teleport: 221}
  - send: talk hydrologist
    expect: person
  - send: "1"
    expect: cracking
  - send: "1"
    check: {quest_done: hydrologist, player_flag: water_notice_posted}
