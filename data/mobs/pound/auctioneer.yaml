name: auctioneer
description: He takes a blink as a bid.
attackable: false
shop:
  buys_anything: true
  items:
    - {id: cobalt_sword, stock: 2, restock_ticks: 500}
    - {id: cobalt_shield, stock: 2, restock_ticks: 500}
    - {id: cobalt_helm, stock: 2, restock_ticks: 500}
    - {id: invar_cuirass, stock: 2, restock_ticks: 500}
    - {id: invar_greaves, stock: 2, restock_ticks: 500}
    - {id: rubber_crossbow, stock: 2, restock_ticks: 500}
    - {id: cedar_bow, stock: 2, restock_ticks: 500}
    - {id: invar_bolt, stock: 200, restock_ticks: 5}
    - {id: invar_arrow, stock: 200, restock_ticks: 5}
    - {id: bean_stew, stock: 10}
    - {id: smoked_eel, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "All goods lawfully seized, or seized. I buy too, and no need to say whose." Type {command}list{/} to
        see the stock.
