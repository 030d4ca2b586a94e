name: compost
description: Dark, crumbly and formerly dinner. Used on a patch, it improves the crop.
value: 4
stackable: true
compost: {extra_yield: 1, protection_percent: 50, xp: 10}
craft:
  - type: mix
    level: 1
    xp: 5
    inputs: {potato: 2}
    station: compost_bin
    ticks: 4
  - type: mix
    level: 1
    xp: 5
    inputs: {burnt_fish: 2}
    station: compost_bin
    ticks: 4
  - type: mix
    level: 1
    xp: 5
    inputs: {burnt_meat: 2}
    station: compost_bin
    ticks: 4
  - type: mix
    level: 1
    xp: 5
    inputs: {burnt_food: 2}
    station: compost_bin
    ticks: 4
