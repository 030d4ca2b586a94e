name: estate agent
description: >-
  His smile is available immediately, with vacant possession. Type {command}list{/} to see his building
  supplies.
inroom_description: The {npc}estate agent{/} is moving a sponge tree to hide something.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - saw
    - hammer
    - {id: nails, stock: 500, restock_ticks: 5}
    - {id: pine_plank, stock: 50}
    - hinge
    - {id: brick, stock: 20}
talk:
  nodes:
    start:
      message: >-
        "A lot has been reserved in your name, by the Steward, at birth or thawing. Go south to the Vacant
        Lots and {command}up{/} the step, and {command}build{/}. It offers a wealth of scope, in that there is
        nothing there."
