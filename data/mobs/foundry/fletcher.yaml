name: fletcher
description: >-
  She has a feather behind each ear and sights along everything she picks up, including sandwiches.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: pine_bow, stock: 5}
    - {id: pine_crossbow, stock: 5}
    - {id: birch_bow, stock: 5}
    - {id: birch_crossbow, stock: 5}
    - {id: alder_bow, stock: 5}
    - {id: alder_crossbow, stock: 5}
    - {id: bronze_arrow, stock: 500, restock_ticks: 5}
    - {id: bronze_bolt, stock: 500, restock_ticks: 5}
    - {id: iron_arrow, stock: 500, restock_ticks: 5}
    - {id: iron_bolt, stock: 500, restock_ticks: 5}
    - {id: steel_arrow, stock: 500, restock_ticks: 5}
    - {id: steel_bolt, stock: 500, restock_ticks: 5}
    - {id: feather, stock: 1000, restock_ticks: 5}
    - {id: arrow_shaft, stock: 500, restock_ticks: 5}
    - {id: bowstring, stock: 20}
    - {id: knife, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "A knife and a log make shafts. Feathers and heads make arrows. Patience makes a bow, or I do." Type
        {command}list{/} to see the stock.
