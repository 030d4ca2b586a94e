name: Inspector Voss
description: >-
  She has eight fingers and a receipt for the others. She gives Assassin contracts to fighters of combat level
  35 and up.
inroom_description: >-
  {npc}Inspector Voss{/} of the Pest Office is stamping contracts.
color: "DE"
attackable: false
handler:
  combat_level: 35
  points: 5
  contracts:
    - {mob: customs_hound, count: 25-45, weight: 3}
    - {mob: baggage_train, count: 25-45, weight: 2}
    - {mob: wrecker, count: 25-45, weight: 2}
    - {mob: cutting_drone, count: 20-40, weight: 2}
    - {mob: boar, count: 25-45, weight: 2}
    - {mob: zoo_skink, count: 25-45, weight: 2}
    - {mob: ore_crawler, count: 25-45}
    - {mob: digger_mole, count: 20-40}
    - {mob: sand_raker, count: 25-45}
    - {mob: hull_limpet, count: 20-40, weight: 2}
talk:
  nodes:
    start:
      message: >-
        "Everything west of the market is mine. Type {command}contract new{/}. If it says limpets, take salt,
        or you'll be there all week."
