name: The Stoker's announced attacks can be answered
seed: 1
character:
  room: 1430
  skills: {defense: 99, hitpoints: 99}
  equipment: [pinion_helm, pinion_cuirass, pinion_greaves, pinion_shield]
  quest_done: [tutorial]
steps:
  - send: attack stoker
    expect: shovel goes back
  - send: duck
    expect: like a tram
  - apply: {heal: 99}
    expect: firebox door
  - send: hide
    expect: bunker smoking
