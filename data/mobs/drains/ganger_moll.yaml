name: Ganger Moll
aliases: [moll, ganger]
description: Thigh boots, a clay pipe that she never lights, and a pale band round one finger.
attackable: false
shop:
  buys_anything: false
  items:
    - {id: gas_mask, stock: 5}
    - {id: gas_stim_3, stock: 3, restock_ticks: 500}
    - {id: salt, stock: 200, restock_ticks: 5}
    - {id: bread, stock: 10}
talk:
  nodes:
    start:
      message:
        - text: >-
            Moll turns the ring on her finger. "He's coming to tea Sunday. I've said nothing fried."
          condition: {player_flag: clog_ring, value: returned}
        - text: >-
            "Mask on, pick a job, {command}work{/}," says Moll. "Silt for anyone, pipe at Strength 10, grease
            at 20. I sell the masks."
      options:
        - text: I found your ring.
          condition: {quest_stage: {backing_up: ring}}
          goto: ring
        - text: The water looks high.
          condition: {quest_available: backing_up}
          goto: offer
        - text: Goodbye.
          end: true
    offer:
      message: >-
        "Up a brick a week. There's a thing in the outfall we call Mother Clog. Started twenty years back
        round some little bit of rubbish, and now she's got opinions. I need the culvert dug, a dose of lye
        sent down, and somebody to go after it."
      options:
        - text: I'll do it.
          goto: accept
        - text: Not in these shoes.
          end: true
    accept:
      message: '"Silt first. And breathe through the mask, not round it."'
      action: {start_quest: backing_up}
    ring:
      message: >-
        She rubs it on her sleeve. "I threw that down the sink. Over whose turn it was to do the pan." She
        looks at the tunnel, and twenty years of overtime. "You'll not tell the gang. Here, I'll show you how
        we really shift things."
      action:
        set_player_flags: {clog_ring: returned}
        give_xp: {construction: 1000}
        finish_quest: backing_up
