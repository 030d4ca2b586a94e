name: vault keeper
description: >-
  She came down to do the stocktaking and has found it peaceful. She will part with a few of anything, at a
  price. Type {command}list{/} to see her stock.
inroom_description: The {npc}vault keeper{/} sits on a step ladder in three cardigans, selling rare seed.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - {id: pepper_seed, stock: 25, restock_ticks: 50}
    - {id: squash_seed, stock: 25, restock_ticks: 50}
    - {id: coffee_seed, stock: 25, restock_ticks: 50}
    - {id: melon_seed, stock: 25, restock_ticks: 50}
    - {id: peach_seed, stock: 25, restock_ticks: 50}
    - {id: saffron_seed, stock: 25, restock_ticks: 50}
    - {id: dripmoss_seed, stock: 25, restock_ticks: 50}
    - {id: feverbell_seed, stock: 25, restock_ticks: 50}
    - {id: blue_sorrel_seed, stock: 25, restock_ticks: 50}
    - {id: nightcap_seed, stock: 25, restock_ticks: 50}
    - {id: frostlace_seed, stock: 25, restock_ticks: 50}
    - {id: glowroot_seed, stock: 25, restock_ticks: 50}
    - {id: waxflower_seed, stock: 25, restock_ticks: 50}
    - {id: rubber_sapling, stock: 6, restock_ticks: 500}
    - {id: ironbark_sapling, stock: 6, restock_ticks: 500}
    - {id: frostlarch_sapling, stock: 6, restock_ticks: 500}
