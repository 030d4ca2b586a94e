name: old hound
aliases: [hound, dog]
description:
  - text: >-
      A grey dog with a steel skull and a castor for one foot, standing over a painted rectangle. She is one
      of the originals.
    condition: {quest_reached: {good_dog: form}, not: true}
  - text: She is lying down, and seems surprised by it.
    condition: {quest_stage: {good_dog: form}}
triggers:
  - event: said
    phrases: spaces
    condition: {quest_stage: {good_dog: word}}
    action:
      message: >-
        Her ears go up. She looks at the rectangle, steps carefully out of it, turns round three times and
        falls over with a clang.
      quest_stage: {good_dog: form}
talk:
  nodes:
    start:
      message:
        - text: Her tail knocks twice on the pipe.
          condition: {quest_stage: {good_dog: form}}
        - text: She shows a set of teeth like a bread knife, and does not leave her rectangle.
      options:
        - text: Hold out a hand, and read her collar.
          condition: {quest_stage: {good_dog: den}}
          goto: collar
        - text: Back away.
          end: true
    collar:
      message: >-
        She takes your cuff, gently, while you read. BAY 9, RESERVED. ON GUARD UNTIL RELEASED. The rest of the
        car park is under the dam. Her legs are trembling, and may have been for a century.
      action: {quest_stage: {good_dog: word}}
