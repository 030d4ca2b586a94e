name: Good Dog, played to its end
seed: 1
character:
  room: 1113
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99}
  quest_done: [tutorial]
steps:
  - send: [talk brack, "1", "1"]
    check: {quest_stage: {good_dog: track}}
  - send: [north, east, east]
    check: {in_room: 1103}
  - send: look prints
    check: {quest_stage: {good_dog: den}}
  - apply: {teleport: 1130}
    send: [talk old hound, "1"]
    check: {quest_stage: {good_dog: word}}
  - apply: {teleport: 1112}
    send: look siren
    expect: TO RELEASE
  - apply: {teleport: 1130}
    send: say spaces
    check: {quest_stage: {good_dog: form}}
  - apply: {teleport: 1113}
    send: [talk brack, "1", "2"]
    check: {quest_done: good_dog}
