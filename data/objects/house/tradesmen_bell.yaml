name: iron bell
aliases: [bell]
description: A small iron pull, low on the gatepost, behind the ivy.
toggle:
  cases:
    - condition: {quest_stage: {the_refusal: gates}}
      action:
        message: >-
          You say that you have come about the engine. There is a long pause. "Ah," says the gatepost, and the
          gates open.
        quest_stage: {the_refusal: bells}
    - condition: {quest_reached: {the_refusal: bells}}
      action:
        message: '"Do come up. You know the way."'
  blocked_message: '"Nothing today, thank you," says the gatepost.'
