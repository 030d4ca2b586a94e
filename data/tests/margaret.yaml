name: The ball is traded for, and the wheels turned wrongly and then rightly
character: {room: 206, items: raw_perch, quest_done: tutorial}
steps:
  - send: talk ebb
    expect: racing
  - send: "1"
    check: {quest_stage: {margaret: otters}}
  - send: [south, south, west, south, west]
    check: {in_room: 227}
  - send: give perch to dowager
    check: {quest_stage: {margaret: fit}}
  - apply: {teleport: 206}
  - send: talk ebb
    expect: racing
  - send: "1"
    check: {quest_stage: {margaret: valves}}
  - send: up
    check: {in_room: 228}
  - send: pull big
    expect: coughs
    check: {quest_stage: {margaret: valves}}
  - send: pull small
    expect: Stale air
  - send: pull wet
    expect: swallow
  - send: pull big
    check: {quest_stage: {margaret: report}}
  - send: down
    check: {in_room: 206}
  - send: talk ebb
    expect: racing
  - send: "1"
    check: {quest_done: margaret, has_item: pine_rod}
