name: safety officer
description: He wears one of everything, and has to be helped to the till.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: hard_hat, stock: 10}
    - {id: gas_mask, stock: 10}
    - {id: acid_apron, stock: 5}
    - {id: thermal_cloak, stock: 5}
    - {id: lead_apron, stock: 3, restock_ticks: 500}
    - {id: work_cap, stock: 10}
    - {id: padded_jacket, stock: 10}
    - {id: work_boots, stock: 10}
    - {id: work_gloves, stock: 10}
    - {id: travel_cloak, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Hat for rocks, mask for gas, aprons for acid and rays. Wear it. It does nothing in your bag." Type
        {command}list{/} to see the stock.
