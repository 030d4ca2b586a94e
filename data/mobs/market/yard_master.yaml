name: yard master
description: >-
  He has been killed by most things once and recommends none of them. Type {command}list{/} to see his stock.
inroom_description: The {npc}yard master{/} sells bows and decks from a rack.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - pine_bow
    - {id: bronze_arrow, stock: 500, restock_ticks: 5}
    - spark_deck
    - {id: spark_charge, stock: 500, restock_ticks: 5}
    - {id: linen_visor, stock: 5}
    - {id: linen_coat, stock: 5}
    - {id: linen_trousers, stock: 5}
talk:
  nodes:
    start:
      message: >-
        "Three ways to hurt a thing. Hit it, and {command}style{/} picks what you learn. Shoot it, with a bow
        in your hand and arrows worn. Or buy a deck and some charges and look at {command}mods{/}. The dummy's
        free."
