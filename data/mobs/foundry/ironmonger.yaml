name: ironmonger
description: He stands exactly between two pickaxes, from long practice.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: bronze_pickaxe, stock: 5}
    - {id: bronze_axe, stock: 5}
    - {id: bronze_prybar, stock: 5}
    - {id: iron_pickaxe, stock: 5}
    - {id: iron_axe, stock: 5}
    - {id: iron_prybar, stock: 5}
    - {id: steel_pickaxe, stock: 5}
    - {id: steel_axe, stock: 5}
    - {id: steel_prybar, stock: 5}
    - {id: hammer, stock: 10}
    - {id: saw, stock: 10}
    - {id: chisel, stock: 10}
    - {id: knife, stock: 10}
    - {id: shears, stock: 10}
    - {id: sickle, stock: 10}
    - {id: firelighter, stock: 10}
    - {id: nails, stock: 500, restock_ticks: 5}
    - {id: hinge, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Bronze to steel, off the ceiling. Anything better, you make yourself." Type {command}list{/} to see
        the stock.
