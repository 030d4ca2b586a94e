name: foundry line
description: A pulley on a long wire, ending at Foundry Row. {command}use{/} it and lift your knees.
color: "B4"
use:
  action:
    message: Rooftops go by under your boots, each sootier than the last.
    teleport: 801
furniture:
  spot: line
  craft:
    type: build
    level: 54
    xp: 139
    inputs: {ironbark_plank: 3, wire: 40}
    tools: [hammer, saw]
    ticks: 13
