name: thread
description: Wound on a dead fuse. Each piece of sewing takes a length.
value: 1
stackable: true
craft:
  - type: craft
    level: 1
    xp: 9
    inputs: wool
    station: spinning_wheel
    ticks: 3
    quantity: 5
  - type: craft
    level: 1
    xp: 9
    inputs: flax
    station: spinning_wheel
    ticks: 3
    quantity: 5
