name: skinner
description: She looks at everyone as if working out where to start.
attackable: false
shop:
  buys_anything: true
  items:
    - {id: knife, stock: 10}
    - {id: needle, stock: 10}
    - {id: thread, stock: 200, restock_ticks: 5}
    - {id: cooked_boar_meat, stock: 10}
    - {id: steel_arrow, stock: 300, restock_ticks: 5}
    - {id: steel_bolt, stock: 300, restock_ticks: 5}
    - {id: hound_leather, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: >-
        "Hounds in the gully, boar in the wallows, skinks on the flat, monitors up top. I'll buy whatever's
        left of them." Type {command}list{/} to see the stock.
