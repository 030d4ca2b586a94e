name: pharmacist
description: He looks permanently surprised, or would.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: vial, stock: 500, restock_ticks: 5}
    - {id: mortar, stock: 10}
    - {id: bowl, stock: 10}
    - {id: attack_stim_3, stock: 5}
    - {id: tonic_3, stock: 5}
    - {id: gas_stim_3, stock: 5}
    - {id: strength_stim_3, stock: 3, restock_ticks: 500}
    - {id: plant_cure, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Clean the herb before you mix it. I can't stress that enough, and I've tried." Type {command}list{/}
        to see the stock.
