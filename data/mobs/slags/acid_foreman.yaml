name: acid foreman
aliases: [foreman]
description: What is left of his moustache is yellow.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: acid_apron, stock: 5}
    - {id: acid_stim_3, stock: 3, restock_ticks: 500}
    - {id: salt, stock: 200, restock_ticks: 5}
talk:
  nodes:
    start:
      message: >-
        "Ditch, beds and dam, at Strength 30, 40 and 50. Wear an apron and {command}work{/} whatever's worst.
        Paid by the job, as nobody lasts a week." Type {command}list{/} to see the stock.
