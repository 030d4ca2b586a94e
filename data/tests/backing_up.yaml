name: Backing Up, played to its end
seed: 1
character:
  room: 920
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99}
  equipment: [pinion_sword, pinion_cuirass, gas_mask]
  quest_done: [tutorial]
steps:
  - send: [talk moll, "1", "1"]
    check: {quest_stage: {backing_up: silt}}
  - apply: {teleport: 921}
    send: work silt
    expect: last of the silt
  - send: work silt
    check: {quest_stage: {backing_up: lye}}
  - apply: {teleport: 933}
    send: [talk dosing tank, "1", "2", "2", "1", "2"]
    check: {quest_stage: {backing_up: clog}}
  - apply: {teleport: 932}
    send: attack clog
    within: 400
    check: {quest_stage: {backing_up: ring}}
  - send: [east, north, west, up, north, north]
    check: {in_room: 920}
  - send: [talk moll, "1"]
    check: {quest_done: backing_up}
