name: Officer Quill
aliases: [quill, handler]
description: >-
  A neat man with a net. He has never killed anything himself, but he has a lovely hand for the paperwork.
attackable: false
handler:
  combat_level: 20
  points: 4
  contracts:
    - {mob: drain_leech, count: 15-35, weight: 3}
    - {mob: scrubber, count: 15-35, weight: 2}
    - {mob: whirl_eel, count: 15-35, weight: 2}
    - {mob: crust_worm, count: 15-35, weight: 2}
    - {mob: fat_lump, count: 15-35, weight: 2}
    - {mob: pale_caiman, count: 15-35, weight: 2}
    - {mob: digester_culture, count: 15-35, weight: 3}
    - {mob: label_machine, count: 15-35, weight: 2}
    - {mob: wire_crawler, count: 15-35, weight: 3}
    - {mob: tunnel_screamer, count: 15-35, weight: 3}
    - {mob: slag_hound, count: 15-35, weight: 2}
    - {mob: footpad, count: 15-35, weight: 2}
  rewards:
    - {item: pest_badge, cost: 40}
    - {item: pest_cloak, cost: 150}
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
        "Combat level 20 and a pulse. Ask me for a {command}contract{/}, and {command}list{/} for the
        sundries. Do read what the creature needs. We get a lot of people hitting the same leech all
        afternoon."
