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
    - {id: pepper_seed, stock: 10}
    - {id: squash_seed, stock: 10}
    - {id: coffee_seed, stock: 6}
    - {id: melon_seed, stock: 6}
    - {id: peach_seed, stock: 4}
    - {id: saffron_seed, stock: 4}
    - {id: dripmoss_seed, stock: 6}
    - {id: feverbell_seed, stock: 6}
    - {id: blue_sorrel_seed, stock: 5}
    - {id: nightcap_seed, stock: 5}
    - {id: frostlace_seed, stock: 4}
    - {id: glowroot_seed, stock: 4}
    - {id: waxflower_seed, stock: 3}
    - {id: rubber_sapling, stock: 3}
    - {id: ironbark_sapling, stock: 2}
    - {id: frostlarch_sapling, stock: 2}
