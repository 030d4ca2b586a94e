name: Comptroller Ash
aliases: [ash, comptroller, handler]
description: Most of him is original. He signs contracts with a hook made for the purpose.
attackable: false
handler:
  combat_level: 80
  points: 14
  contracts:
    - {mob: flashover, count: 50-90, weight: 3}
    - {mob: turbine_keeper, count: 50-90, weight: 2}
    - {mob: pipe_salamander, count: 50-90, weight: 2}
    - {mob: clinker_crawler, count: 50-90, weight: 3}
    - {mob: sump_dweller, count: 50-90, weight: 3}
    - {mob: heliostat, count: 50-90, weight: 3}
    - {mob: chime_stalker, count: 50-90, weight: 3}
    - {mob: dune_viper, count: 50-90, weight: 3}
    - {mob: foil_grub, count: 50-90, weight: 2}
    - {mob: radiator_crab, count: 50-90, weight: 2}
    - {mob: empty_suit, count: 50-90, weight: 2}
    - {mob: wing_moth, count: 50-90, weight: 2}
    - {mob: sleeper_drone, count: 50-90, weight: 3}
    - {mob: nurse, count: 10-20, weight: 2}
    - {mob: misprint, count: 25-45, weight: 3}
  rewards:
    - {item: pest_badge, cost: 40}
    - {item: pest_cloak, cost: 150}
    - {item: pest_helm, cost: 400}
    - {item: pest_sabre, cost: 900}
    - {item: earthing_spike, quantity: 50, cost: 10}
    - {item: freeze_spray, quantity: 50, cost: 15}
shop:
  buys_anything: false
  items:
    - {id: salt, stock: 500, restock_ticks: 5}
    - {id: earthing_spike, stock: 500, restock_ticks: 5}
    - {id: freeze_spray, stock: 500, restock_ticks: 5}
    - {id: ear_defenders, stock: 5}
    - {id: insulated_gloves, stock: 5}
    - {id: mirror_visor, stock: 5}
talk:
  nodes:
    start:
      message: >-
        "Combat level 80. I give out the {command}contract{/} that the other desks have lost people on, and I
        keep the best of what points will buy. Some of my forms take you on to the Glass, and the worst into
        the House. I don't refund."
