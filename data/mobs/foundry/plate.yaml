name: Plate
aliases: [armourer]
description: "The armourer: as wide as a door, slightly dented, and left-handed."
attackable: false
shop:
  buys_anything: false
  items:
    - {id: bronze_helm, stock: 5}
    - {id: bronze_cuirass, stock: 5}
    - {id: bronze_greaves, stock: 5}
    - {id: bronze_shield, stock: 5}
    - {id: iron_helm, stock: 5}
    - {id: iron_cuirass, stock: 5}
    - {id: iron_greaves, stock: 5}
    - {id: iron_shield, stock: 5}
    - {id: steel_helm, stock: 5}
    - {id: steel_cuirass, stock: 5}
    - {id: steel_greaves, stock: 5}
    - {id: steel_shield, stock: 5}
    - {id: invar_helm, stock: 2, restock_ticks: 500}
    - {id: invar_shield, stock: 2, restock_ticks: 500}
talk:
  nodes:
    start:
      message:
        - text: '"Partners," says Plate, trying the word. "She gets the window."'
          condition: {player_flag: soft_outcome, value: told}
        - text: '"Damp in the charcoal, eh?" says Plate. "Rematch is Friday."'
          condition: {player_flag: soft_outcome, value: hidden}
        - text: >-
            "If it's armour, {command}list plate{/}. If it's a sword, I can't help you and nor can she."
      options:
        - text: I know who did it.
          condition: {quest_stage: {a_soft_spot: accuse}}
          goto: accuse
        - text: You look put out.
          condition: {quest_available: a_soft_spot}
          goto: offer
        - text: Goodbye.
          end: true
    offer:
      message: >-
        "First to lead by three gets the whole shop. Nine years we've been at it. And whenever one of us gets
        two up, the next piece comes out soft as cheese. Somebody's reheating them at night. It's her."
      options:
        - text: I'll look into it.
          goto: accept
        - text: Not my business.
          end: true
    accept:
      message: >-
        "Ask anyone. Then tell me it's her."
      action: {start_quest: a_soft_spot}
    accuse:
      message: '"Go on, then."'
      options:
        - text: It was Edge.
          goto: edge
        - text: It was you.
          goto: plate
        - text: It was Wick.
          goto: wick
    edge:
      message: His face lights up, and falls. "No. She was in the Quench. I was glaring at her."
      options:
        - text: Let me think.
          goto: accuse
    plate:
      message: '"Through a coal hatch?" He turns sideways, which makes no difference.'
      options:
        - text: Let me think.
          goto: accuse
    wick:
      message: >-
        "The boy? Never. What for? You ask him. I'd shout."
      action: {quest_stage: {a_soft_spot: wick}}
