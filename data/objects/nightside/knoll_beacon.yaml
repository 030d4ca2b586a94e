name: fire basket
aliases: [beacon]
description:
  - text: It roars in the wind. The draughts players have come back.
    condition: {quest_reached: {listener: point}}
  - text: The second beacon. Someone has been keeping sandwiches in it.
use_interactions:
  - item: cedar_log
    condition: {quest_stage: {listener: knoll}}
    action:
      message: The log catches. Away to the south, the light picks out a boat.
      take_item: cedar_log
      quest_stage: {listener: point}
    blocked_message: It is not this beacon's turn.
