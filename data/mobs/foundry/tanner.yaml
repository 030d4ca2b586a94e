name: tanner
description: Brown to the elbows. People talk to him from across the street.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: needle, stock: 10}
    - {id: thread, stock: 500, restock_ticks: 5}
    - {id: knife, stock: 10}
    - {id: rat_leather, stock: 10}
    - {id: goat_leather, stock: 5}
    - {id: work_gloves, stock: 10}
    - {id: work_boots, stock: 10}
    - {id: rat_hood, stock: 3, restock_ticks: 500}
    - {id: rat_jerkin, stock: 3, restock_ticks: 500}
    - {id: rat_chaps, stock: 3, restock_ticks: 500}
    - {id: goat_hood, stock: 3, restock_ticks: 500}
    - {id: goat_jerkin, stock: 3, restock_ticks: 500}
    - {id: goat_chaps, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: >-
        "Hides go in the vat and come out leather. Then it's needle and thread, and somewhere else, people
        tell me." Type {command}list{/} to see the stock.
