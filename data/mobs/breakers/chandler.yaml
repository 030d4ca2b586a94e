name: chandler
description: >-
  She stocks everything needed to fit out a ship, for people who are doing the opposite. Type {command}list{/}
  to see her stock.
inroom_description: The {npc}chandler{/} sits on a coil of hose, with a pipe going.
color: "DE"
attackable: false
shop:
  items:
    - bronze_prybar
    - {id: iron_prybar, stock: 5}
    - {id: steel_prybar, stock: 5}
    - soldering_iron
    - lockpick
    - work_gloves
    - work_boots
    - {id: nails, stock: 200, restock_ticks: 5}
    - {id: wire, stock: 100, restock_ticks: 5}
    - carp
talk:
  nodes:
    start:
      message: >-
        "{command}scavenge{/} a wreck with a prybar, carry the scrap to a rig, {command}identify{/} it. Motors
        in the Loom to start with, then tugs, cockpits, engines. The rigs are the Drop Tower, the Control
        Tower and the Test Stand. Leave the red ship alone."
