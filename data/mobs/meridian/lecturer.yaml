name: lecturer
aliases: [doctor, amadi]
description: Doctor Amadi's gown has been on fire so often that it is now a waistcoat.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: spark_charge, stock: 1000, restock_ticks: 5}
    - {id: coolant_charge, stock: 1000, restock_ticks: 5}
    - {id: kinetic_charge, stock: 500, restock_ticks: 5}
    - {id: thermal_charge, stock: 300, restock_ticks: 5}
    - {id: logic_charge, stock: 200, restock_ticks: 5}
    - {id: spark_deck, stock: 5}
    - {id: coolant_deck, stock: 3, restock_ticks: 500}
    - {id: kinetic_deck, stock: 3, restock_ticks: 500}
    - {id: felt_visor, stock: 3, restock_ticks: 500}
    - {id: felt_coat, stock: 3, restock_ticks: 500}
    - {id: felt_trousers, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: >-
        "Come in, sit behind something. What don't you understand?"
      options:
        - text: Science.
          goto: science
        - text: Technology.
          goto: technology
        - text: I'll manage.
          end: true
    science:
      message: >-
        "Type {command}mods{/} for what you can fire, and {command}trigger{/} one at something. Each shot
        burns charges. I sell the cheap ones, and scavengers make the rest at the rigs. With a deck in your
        hands, {command}autotrigger{/} does it for you."
      options:
        - text: And Technology?
          goto: technology
        - text: Thank you.
          end: true
    technology:
      message: >-
        "Everyone the Steward prints has a battery in them. Type {command}tech{/} to see what yours will run,
        and {command}recharge{/} at a post when it's flat. To improve it, {command}salvage{/} the parts that
        machines drop. Do that at a post and you'll learn twice as much."
      options:
        - text: And Science?
          goto: science
        - text: Thank you.
          end: true
