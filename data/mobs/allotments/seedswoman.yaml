name: seedswoman
description: She can tell any seed by rattling the drawer. Type {command}list{/} to see her stock.
inroom_description: The {npc}seedswoman{/} is counting seeds into twists of paper.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - {id: potato_seed, stock: 50, restock_ticks: 50}
    - {id: onion_seed, stock: 30, restock_ticks: 50}
    - {id: barley_seed, stock: 30, restock_ticks: 50}
    - {id: tomato_seed, stock: 25, restock_ticks: 50}
    - {id: flax_seed, stock: 25, restock_ticks: 50}
    - {id: bean_seed, stock: 25, restock_ticks: 50}
    - {id: ductmint_seed, stock: 25, restock_ticks: 50}
    - {id: sootwort_seed, stock: 25, restock_ticks: 50}
    - {id: rustleaf_seed, stock: 25, restock_ticks: 50}
    - {id: birch_sapling, stock: 6, restock_ticks: 500}
    - {id: compost, stock: 30}
    - plant_cure
    - trowel
    - watering_can
    - sickle
    - shears
talk:
  nodes:
    start:
      message: >-
        "{command}plant{/} it, {command}water{/} it, go away. It grows whether you're here or not, which some
        people find hurtful. {command}inspect{/} tells you how it's doing and {command}harvest{/} is the good
        bit. Every bed on this hill has a corner that's yours."
      options:
        - text: Have you anything rarer?
          goto: rare
        - text: Thanks.
          end: true
    rare:
      message: >-
        "Not up here. I will say that the sacks in the Tithe Barn repay a look, and that my sister doesn't get
        many visitors."
