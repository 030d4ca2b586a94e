name: bronze arrowheads
description: Snipped from sheet like pastry leaves. Fletch them to shafts with feathers.
value: 1
stackable: true
color: "AC"
craft:
  type: smith
  level: 1
  xp: 12
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
  quantity: 15
