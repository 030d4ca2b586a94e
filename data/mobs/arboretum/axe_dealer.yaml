name: axe dealer
description: >-
  He wears a Gift Shop badge that says ASK ME ABOUT ANNUAL MEMBERSHIP, and will not be asked. Type
  {command}list{/} to see his stock.
inroom_description: The {npc}axe dealer{/} is putting an edge on something behind the postcards.
color: "DE"
attackable: false
shop:
  items:
    - {id: iron_axe, stock: 5}
    - {id: steel_axe, stock: 5}
    - {id: invar_axe, stock: 2}
    - knife
    - firelighter
    - saw
    - {id: rubber_sapling, stock: 6, restock_ticks: 500}
    - {id: pepper_seed, stock: 25, restock_ticks: 50}
    - {id: squash_seed, stock: 25, restock_ticks: 50}
    - compost
    - plant_cure
    - trout
