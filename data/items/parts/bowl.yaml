name: bowl
description: Plain brown earthenware, for soups and stews. It comes back when they are eaten.
value: 4
craft:
  type: craft
  level: 1
  xp: 12
  inputs: clay
  station: kiln
  ticks: 4
  message: You fire a bowl.
