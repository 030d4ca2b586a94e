name: fire basket
aliases: [beacon]
description:
  - text: It is alight, and every lanternfish in the lake has come to report it.
    condition: {quest_reached: {listener: visit}}
  - text: The third beacon, glazed with ice.
use_interactions:
  - item: cedar_log
    condition: {quest_stage: {listener: point}}
    action:
      message: >-
        The third fire goes up. A minute later a car bonnet hisses by in the dark, singing, with a tureen on
        it.
      take_item: cedar_log
      quest_stage: {listener: visit}
    blocked_message: It is not this beacon's turn.
