name: Secretary Brack
description: She has chaired the same meeting for nineteen years and has reached item four.
inroom_description: >-
  {npc}Secretary Brack{/} is taking the minutes.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "Item five," says Brack, with some emotion.
          condition: {quest_done: old_ninety}
        - text: >-
            "The meeting recognises you. We are on item four, which is Old Ninety, as it has been since my
            grandmother."
          condition: {quest_done: knocker}
        - text: >-
            "Point of order. There's a knocking in the Blue Heading, the members are leaving it their crusts,
            and the crusts are a negotiated benefit. The meeting would like it looked into."
      options:
        - text: I'll look into the knocking.
          condition: {quest_available: knocker}
          goto: knock
        - text: Wil Tench asked me to hold this watch for him.
          condition: {quest_stage: {knocker: watch}, has_item: tench_watch}
          goto: give
        - text: Wil Tench is out. He had nothing with him.
          condition: {quest_stage: {knocker: watch}, has_item: tench_watch}
          goto: keep
        - text: Wil Tench is out, but I've lost his watch.
          condition: {all_of: [{quest_stage: {knocker: watch}}, {has_item: tench_watch, not: true}]}
          goto: lost
        - text: What is to be done about Old Ninety?
          condition: {quest_available: old_ninety}
          goto: ninety
        - text: I've had a word with Old Ninety.
          condition: {quest_stage: {old_ninety: report}}
          goto: closed
        - text: No further business.
          end: true
    knock:
      message: >-
        "Carried. Down Number Two Shaft and south. Buy a hard hat, the union doesn't pay for heads."
      action: {start_quest: knocker}
    give:
      message: >-
        A damp man gets up from the end of the bench and takes it in both hands. "It doesn't go," he says.
        "It's the principle." He gives you his spare pick, and the meeting votes you a round of stamping.
      action: {take_item: tench_watch, give_item: steel_pickaxe, finish_quest: knocker}
    keep:
      message: >-
        A damp man at the end of the bench opens his mouth, looks at you, and shuts it. Brack minutes the
        silence. You rub the name off the lid with your thumb.
      action: {take_item: tench_watch, give_item: pocket_watch, finish_quest: knocker}
    lost:
      message: >-
        "Five weeks," says a damp man at the end of the bench, and goes to stand in the tunnel.
      action: {finish_quest: knocker}
    ninety:
      message: >-
        "It was told to dig until told to stop, and it's heading for the bottom of the Cistern. We've broken
        it a dozen times and it mends. It needs telling, in the right words, through its own speaker. The last
        man who knew them was the surveyor."
      action: {start_quest: old_ninety}
    closed:
      message: >-
        Brack writes for a while, blots it, and rules a line. A very old member wakes and asks what has
        happened. "Item four," they tell him, and he has to be given tea.
      action: {finish_quest: old_ninety}
