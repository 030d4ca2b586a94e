name: suit fitter
description: He tests each helmet by putting it on a balloon.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: pressure_helmet, stock: 5}
    - {id: steel_prybar, stock: 3, restock_ticks: 500}
    - {id: sturgeon, stock: 10}
    - {id: mug_of_coffee, stock: 3, restock_ticks: 500}
    - {id: earthing_spike, stock: 200, restock_ticks: 5}
talk:
  nodes:
    start:
      message: >-
        "Helmet on before either lock. People do say they'll only be a second." Type {command}list{/} to see
        the stock.
