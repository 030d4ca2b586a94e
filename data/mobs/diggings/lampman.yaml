name: lampman
description: >-
  He knows every miner by number and none by face, which is how they come back. Type {command}list{/} to see
  his stock.
inroom_description: The {npc}lampman{/} leans on the half door, selling picks and hats.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - bronze_pickaxe
    - {id: iron_pickaxe, stock: 5}
    - {id: steel_pickaxe, stock: 3}
    - hard_hat
    - chisel
    - {id: wire, stock: 50}
    - bread
talk:
  nodes:
    start:
      message: >-
        "Iron and carbon this level. Silver, nickel and cobalt the next. Below that it's gold and worse. Wear
        a hat in the Fall."
      options:
        - text: I need to know whose tag a number is.
          condition: {quest_stage: {knocker: tag}}
          goto: tags
        - text: Thanks.
          end: true
    tags:
      message: He opens the book. "Which?"
      options:
        - text: Number 11.
          goto: wrong
        - text: Number 74.
          goto: wrong
        - text: Number 47.
          goto: right
        - text: Number 28.
          goto: wrong
    wrong:
      message: >-
        "That one's on its hook, and he's in the Snap Cabin with his boots off. Go and listen again."
    right:
      message: >-
        "Wil Tench. Out five weeks, under the Hanging Wall. I thought he'd died and not bothered to tell me."
      action: {quest_stage: {knocker: dig}}
