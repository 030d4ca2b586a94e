name: joiner
description: A pencil has worn a groove above his ear.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: saw, stock: 10}
    - {id: hammer, stock: 10}
    - {id: nails, stock: 500, restock_ticks: 5}
    - {id: hinge, stock: 10}
    - {id: pine_plank, stock: 20}
    - {id: brick, stock: 20}
    - {id: glass_pane, stock: 10}
    - {id: linen, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Planks from the sawmill, nails from me. If it's a home you want, they're up in the Terraces." Type
        {command}list{/} to see the stock.
