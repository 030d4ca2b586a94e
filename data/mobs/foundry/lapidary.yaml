name: lapidary
description: One of her eyes is much larger than the other, until she takes the glass out.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: chisel, stock: 10}
    - {id: uncut_quartz, stock: 5}
    - {id: uncut_olivine, stock: 3, restock_ticks: 500}
    - {id: quartz_ring, stock: 3, restock_ticks: 500}
    - {id: quartz_amulet, stock: 3, restock_ticks: 500}
    - {id: silver_bar, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: >-
        "Cut it on the wheel, set it in a ring, and have somebody with a deck tune it. Don't sneeze." Type
        {command}list{/} to see the stock.
