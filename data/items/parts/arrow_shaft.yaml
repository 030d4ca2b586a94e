name: arrow shaft
aliases: [shafts]
description: Straight, if rolled on a forgiving table. It wants a feather and a head.
value: 1
stackable: true
craft:
  - type: fletch
    level: 1
    xp: 11
    inputs: pine_log
    tools: knife
    ticks: 4
    quantity: 15
  - type: fletch
    level: 10
    xp: 14
    inputs: birch_log
    tools: knife
    ticks: 4
    quantity: 25
  - type: fletch
    level: 20
    xp: 17.5
    inputs: alder_log
    tools: knife
    ticks: 4
    quantity: 35
  - type: fletch
    level: 40
    xp: 26.5
    inputs: cedar_log
    tools: knife
    ticks: 4
    quantity: 55
