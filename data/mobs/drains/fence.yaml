name: fence
aliases: [hands]
description: Only a pair of hands, through the slats. They can weigh a spoon to the gram.
attackable: false
shop:
  buys_anything: true
  items:
    - {id: lockpick, stock: 20}
    - {id: fine_lockpick, stock: 3, restock_ticks: 500}
    - {id: knife, stock: 10}
    - {id: gas_mask, stock: 3, restock_ticks: 500}
talk:
  nodes:
    start:
      message: The hands turn palm up and wait. Type {command}list{/} to see what they have.
      options:
        - text: What would you give for a wedding ring?
          condition: {quest_stage: {backing_up: ring}}
          goto: price
        - text: Goodbye.
          end: true
    price:
      message: The hands bite it, somehow, and show seven fingers and two noughts.
      options:
        - text: Done.
          goto: sold
        - text: No. It's somebody's.
          end: true
    sold:
      message: There is a brief noise of filing, and it is nobody's.
      action: {set_player_flags: {clog_ring: sold}, give_credits: 700, finish_quest: backing_up}
