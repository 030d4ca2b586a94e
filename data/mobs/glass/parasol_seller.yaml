name: parasol seller
description: She has a tan line down the exact middle of her face.
attackable: false
shop:
  buys_anything: true
  items:
    - {id: sun_parasol, stock: 5}
    - {id: heat_stim_3, stock: 3, restock_ticks: 500}
    - {id: stuffed_pepper, stock: 10}
    - {id: catfish, stock: 10}
    - {id: travel_cloak, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Take only what you can bear to lose. The parasol's for the Focus and the Noon Pit. The rest is just
        hot." Type {command}list{/} to see the stock.
