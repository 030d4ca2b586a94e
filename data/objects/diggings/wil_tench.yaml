name: Wil Tench
aliases: [gap]
color: "DE"
inroom_description: >-
  {npc}Wil Tench{/} is looking out of a gap the size of a letterbox.
description:
  - text: One eye and some beard. He has been living on crusts, which the mites bring through and drop.
    condition: {quest_stage: {knocker: tench}}
talk:
  nodes:
    start:
      message: >-
        "Don't widen it, the lot'll come down. I know, I could just pull the prop and be at the fountain in
        time for tea. But you keep three things, and I've got four. There's the pick, the boots, Mother's
        teeth and the watch. Five weeks I've been trying to choose."
      options:
        - text: Pass one out. I'll hold it for you.
          condition: {quest_stage: {knocker: tench}}
          goto: hold
        - text: Leave the teeth.
          goto: teeth
    teeth:
      message: >-
        "She's only lent them."
      options:
        - text: I see.
          goto: start
    hold:
      message: >-
        There is a long pause. "I never thought of that." A watch comes through the gap. "Snap Cabin, ten
        minutes. Stand back." You stand back. There is a crash, and far overhead the fountain gurgles.
      action: {give_item: tench_watch, quest_stage: {knocker: watch}}
