name: furrier
description: A pair of spectacles, some way down a tunnel of bear. Type {command}list{/} to see her stock.
inroom_description: The {npc}furrier{/} is the coat that is moving.
color: "DE"
attackable: false
shop:
  items:
    - thermal_cloak
    - {id: harpoon, stock: 5}
    - {id: cedar_rod, stock: 3}
    - {id: bait, stock: 500, restock_ticks: 5}
    - {id: glow_bait, stock: 200, restock_ticks: 5}
    - firelighter
    - cedar_log
    - needle
    - {id: thread, stock: 100, restock_ticks: 5}
