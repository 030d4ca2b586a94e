name: storekeeper
description: He has a fine head of hair, on a stand behind him.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: lead_apron, stock: 5}
    - {id: rad_stim_3, stock: 3, restock_ticks: 500}
    - {id: battery_stim_3, stock: 3, restock_ticks: 500}
    - {id: squash_curry, stock: 10}
    - {id: freeze_spray, stock: 200, restock_ticks: 5}
talk:
  nodes:
    start:
      message: >-
        "Apron on beyond the yellow line. If you start to feel wonderful, come out." Type {command}list{/} to
        see the stock.
