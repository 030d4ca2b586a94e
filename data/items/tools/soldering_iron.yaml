name: soldering iron
description: A copper bit on a wooden handle, heated in whatever is burning. Decks and boards need it.
value: 18
tool_type: soldering_iron
craft:
  type: smith
  level: 6
  xp: 14
  inputs: [bronze_bar, wire]
  tools: hammer
  station: anvil
  ticks: 4
