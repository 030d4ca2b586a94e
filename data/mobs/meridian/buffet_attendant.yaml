name: buffet attendant
description: She has been about to close since she took the job.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: bread, stock: 20}
    - {id: omelette, stock: 10}
    - {id: onion_soup, stock: 10}
    - {id: honey_cake, stock: 10}
    - {id: smoked_trout, stock: 10}
    - {id: mug_of_coffee, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: '"Anything but the sandwich." Type {command}list{/} to see the stock.'
