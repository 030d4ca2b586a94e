name: Mrs Tallow
aliases: [shopkeeper, keeper]
description: >-
  She has a pencil behind each ear, one for buying and one for selling. Type {command}list{/} to see her
  stock.
inroom_description: >-
  {npc}Mrs Tallow{/} minds the counter. She sells tools and buys anything.
color: "DE"
attackable: false
shop:
  items:
    - bronze_pickaxe
    - bronze_axe
    - bronze_prybar
    - hand_net
    - knife
    - hammer
    - saw
    - needle
    - chisel
    - shears
    - {id: thread, stock: 200, restock_ticks: 5}
    - firelighter
    - trowel
    - watering_can
    - {id: vial, stock: 100, restock_ticks: 5}
    - mortar
    - {id: bowl, stock: 30}
    - {id: potato_seed, stock: 50, restock_ticks: 50}
    - {id: ductmint_seed, stock: 25, restock_ticks: 50}
    - work_boots
    - work_gloves
    - travel_cloak
