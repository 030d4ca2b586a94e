name: deckwright
description: She smells of hot resin, and holds her breath for minutes at a time.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: spark_deck, stock: 5}
    - {id: coolant_deck, stock: 3, restock_ticks: 500}
    - {id: soldering_iron, stock: 10}
    - {id: circuit_board, stock: 10}
    - {id: wire, stock: 50}
    - {id: linen_visor, stock: 5}
    - {id: linen_coat, stock: 5}
    - {id: linen_trousers, stock: 5}
talk:
  nodes:
    start:
      message: >-
        "A deck fires your mod for you, every round. Without one you'll be doing it by hand, like an animal."
        Type {command}list{/} to see the stock.
