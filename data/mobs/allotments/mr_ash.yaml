name: Mr Ash
description: He has a ruler in his top pocket and has not slept properly since he inherited.
inroom_description: >-
  {npc}Mr Ash{/} is measuring a piece of string.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: Both of them put down their tools. "Well?" says Mr Ash. "Who is it?"
          condition: {quest_stage: {boundary: verdict}}
        - text: >-
            "Don't look at me, look at her."
          condition: {quest_active: boundary}
        - text: Mr Ash measures the string, out of habit, and writes down the answer.
          condition: {quest_done: boundary}
        - text: >-
            "A finger's width. Every night that Orr woman moves the string, as her mother did, and when I've
            put it back she has the face to say I moved it. I want an independent witness."
      options:
        - text: I'm independent.
          condition: {quest_available: boundary}
          goto: offer
        - text: It was a machine. I've stopped it, on your side.
          condition: {quest_stage: {boundary: verdict}, player_flag: conveyor_brake, value: ash}
          goto: ash
        - text: It was a machine. I've stopped it, on her side.
          condition: {quest_stage: {boundary: verdict}, player_flag: conveyor_brake, value: orr}
          goto: orr
        - text: I couldn't say. You had both better keep watching.
          condition: {quest_stage: {boundary: verdict}, player_flag: conveyor_brake, value: false}
          goto: running
        - text: I'll leave you to it.
          end: true
    offer:
      message: >-
        "Then hear her lies first, so you'll know them."
      action: {start_quest: boundary}
    ash:
      message: >-
        Mr Ash gazes at his finger's width of land. "I shall put a radish in it," he says, and pays you in
        onion seed. He looks like a man whose dog has died.
      action: {finish_quest: boundary, give_item: {onion_seed: 12}}
    orr:
      message: >-
        Mrs Orr presses herb seed on you. Then the two of them stand there. "I suppose there's no call to come
        tomorrow," she says, and neither moves.
      action: {finish_quest: boundary, give_item: {sootwort_seed: 5}}
    running:
      message: >-
        "Every night," says Mr Ash grimly. "I'll bring the flask." "You'll bring cups this time," says Mrs
        Orr. Each slips you something while the other is not looking.
      action: {finish_quest: boundary, give_item: {onion_seed: 6, sootwort_seed: 3}}
