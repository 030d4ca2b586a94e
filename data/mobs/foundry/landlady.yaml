name: landlady
description: She pulls bottles out of the trough bare-handed, and misses nothing that goes on in the lane.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: barley_beer, stock: 20}
    - {id: bread, stock: 10}
    - {id: cheese, stock: 10}
talk:
  nodes:
    start:
      message: >-
        "Tongs are on the hook, and it's {command}list{/} for the rest."
      options:
        - text: Where were Plate and Edge on those nights?
          condition: {quest_stage: {a_soft_spot: ask}}
          goto: clue
        - text: Goodbye.
          end: true
    clue:
      message: >-
        "Here till dawn, both of them, each making sure of the other. But there was a glow out in Cinder
        Lane."
      action: {set_player_flags: {soft_landlady: true}}
