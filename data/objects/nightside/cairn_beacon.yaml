name: fire basket
aliases: [beacon]
description:
  - text: It is burning, with a smell of pencils.
    condition: {quest_reached: {listener: knoll}}
  - text: The first beacon. It is full of snow.
use_interactions:
  - item: cedar_log
    condition: {quest_stage: {listener: cairn}}
    action:
      message: >-
        A dribble from the oil cans gets it going. Far to the north-west, a knob of rock catches the light.
      take_item: cedar_log
      quest_stage: {listener: knoll}
    blocked_message: This beacon does not need a log now.
