name: traveller in capes
aliases: [cape seller, traveller]
description: He has twenty-three samples and has not made a sale since his father's day.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: assassin_cape, stock: 1, restock_ticks: 500}
    - {id: attack_cape, stock: 1, restock_ticks: 500}
    - {id: defense_cape, stock: 1, restock_ticks: 500}
    - {id: hitpoints_cape, stock: 1, restock_ticks: 500}
    - {id: ranged_cape, stock: 1, restock_ticks: 500}
    - {id: science_cape, stock: 1, restock_ticks: 500}
    - {id: strength_cape, stock: 1, restock_ticks: 500}
    - {id: technology_cape, stock: 1, restock_ticks: 500}
    - {id: fishing_cape, stock: 1, restock_ticks: 500}
    - {id: hacking_cape, stock: 1, restock_ticks: 500}
    - {id: mining_cape, stock: 1, restock_ticks: 500}
    - {id: scavenging_cape, stock: 1, restock_ticks: 500}
    - {id: thieving_cape, stock: 1, restock_ticks: 500}
    - {id: woodcutting_cape, stock: 1, restock_ticks: 500}
    - {id: construction_cape, stock: 1, restock_ticks: 500}
    - {id: cooking_cape, stock: 1, restock_ticks: 500}
    - {id: crafting_cape, stock: 1, restock_ticks: 500}
    - {id: farming_cape, stock: 1, restock_ticks: 500}
    - {id: fletching_cape, stock: 1, restock_ticks: 500}
    - {id: pharmacy_cape, stock: 1, restock_ticks: 500}
    - {id: smithing_cape, stock: 1, restock_ticks: 500}
    - {id: agility_cape, stock: 1, restock_ticks: 500}
    - {id: firemaking_cape, stock: 1, restock_ticks: 500}
talk:
  nodes:
    start:
      message: >-
        "Ninety-nine in the skill and ninety-nine thousand in the hand. I'm in no hurry. I can't afford to
        be." Type {command}list{/} to see the stock.
