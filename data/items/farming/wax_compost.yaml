name: wax compost
description: Mulch bound with wing wax, which keeps roots at one heat. Nothing sickens in it.
value: 126
stackable: true
compost: {extra_yield: 4, protection_percent: 100, xp: 60}
craft:
  type: mix
  level: 50
  xp: 18
  inputs: [rich_compost, wax, squash]
  station: compost_bin
  ticks: 4
