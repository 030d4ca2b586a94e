name: Edge
aliases: [bladesmith]
description: >-
  The bladesmith: thin, quick and covered in small plasters, all on the hand that does not hold the knife,
  which is her right.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: bronze_dagger, stock: 5}
    - {id: bronze_sword, stock: 5}
    - {id: bronze_maul, stock: 5}
    - {id: iron_dagger, stock: 5}
    - {id: iron_sword, stock: 5}
    - {id: iron_maul, stock: 5}
    - {id: steel_dagger, stock: 5}
    - {id: steel_sword, stock: 5}
    - {id: steel_maul, stock: 5}
    - {id: invar_sword, stock: 2, restock_ticks: 500}
talk:
  nodes:
    start:
      message: '"Blades," says Edge. "Type {command}list edge{/}. They go through anything of his."'
      options:
        - text: Who is spoiling the test pieces?
          condition: {quest_stage: {a_soft_spot: ask}}
          goto: clue
        - text: Goodbye.
          end: true
    clue:
      message: >-
        "Him. Only, I lock the door and sleep on the key. There's no way in but the coal hatch."
      action: {set_player_flags: {soft_edge: true}}
