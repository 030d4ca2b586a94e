name: ore clerk
aliases: [clerk]
description: She can tell tin from wet gravel by the way the carter is standing.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: copper_ore, stock: 20}
    - {id: tin_ore, stock: 20}
    - {id: iron_ore, stock: 10}
    - {id: carbon_ore, stock: 5}
    - {id: clay, stock: 20}
    - {id: sand, stock: 20}
talk:
  nodes:
    start:
      message: >-
        "Buying or selling, it's {command}list{/}. Wipe your ore."
      options:
        - text: Has anyone been buying fuel at odd hours?
          condition: {quest_stage: {a_soft_spot: ask}}
          goto: clue
        - text: Goodbye.
          end: true
    clue:
      message: >-
        "One scoop of charcoal, on the shop's account, whenever the score gets to two. Signed with a smudge.
        The sort you get dragging your hand after the pen."
      action: {set_player_flags: {soft_clerk: true}}
