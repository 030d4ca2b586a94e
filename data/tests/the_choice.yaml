name: The Choice, played to its end
seed: 1
character:
  room: 1628
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99}
  equipment: [pinion_sword, pinion_helm, pinion_cuirass, pinion_greaves, pinion_shield]
  quest_done: [tutorial, the_drip, the_rogue, the_order, the_refusal]
steps:
  - send: [talk grille, "1", "1"]
    check: {quest_stage: {the_choice: stoker}}
  - apply: {teleport: 1430}
  - send: attack stoker
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    within: 400
    check: {quest_stage: {the_choice: sign}}
  - wait: 20
  - apply: {teleport: 1618}
    send: use book
    check: {quest_stage: {the_choice: steward}}
  - apply: {teleport: 1631}
  - send: attack steward
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    wait: 12
  - apply: {heal: 99}
    within: 400
    check: {quest_stage: {the_choice: choose}}
  - wait: 20
  - apply: {teleport: 1625}
    send: west
    check: {in_room: 1626}
  - send: [talk chair, "1"]
    check: {all_of: [{quest_done: the_choice}, {has_item: icarus_signet}]}
