name: canteen cook
description: Her ladle has a notch in it for each complaint.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: tomato_pie, stock: 5}
    - {id: bread, stock: 20}
    - {id: baked_potato, stock: 20}
    - {id: flour, stock: 20}
    - {id: egg, stock: 10}
    - {id: cheese, stock: 10}
    - {id: bowl, stock: 10}
    - {id: salt, stock: 200, restock_ticks: 5}
talk:
  nodes:
    start:
      message: >-
        "It's pie. Use the ranges if you think you can do better." Type {command}list{/} to see the stock.
