name: The Refusal, played to its end
seed: 1
character:
  room: 1031
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99}
  equipment: pressure_helmet
  quest_done: [tutorial, the_drip, the_rogue, the_order]
steps:
  - send: [talk table, "1", "1"]
    check: {quest_stage: {the_refusal: blister}}
  - apply: {teleport: 1524}
    send: use card reader
    check: {quest_stage: {the_refusal: gates}}
  - apply: {teleport: 721}
    send: pull bell
    check: {quest_stage: {the_refusal: bells}}
  - send: [up, north, north, north, west]
    check: {in_room: 1612}
  - send: pull dining bell
    expect: flags drop back
  - send: [pull bathroom bell, pull boardroom bell, pull dining bell]
    check: {quest_stage: {the_refusal: pantry}}
  - send: [east, up, north, west]
    check: {in_room: 1628}
  - send: [talk grille, "1", "1"]
    check: {quest_stage: {the_refusal: street}}
  - apply: {teleport: 712}
    send: north
    check: {quest_stage: {the_refusal: answer}}
  - apply: {teleport: 1628}
    send: [talk grille, "1", "2", "2"]
    check: {quest_done: the_refusal}
