name: third locker
description: The label says IT IS NOT IN THE SECOND LOCKER.
toggle:
  cases:
    - condition:
        all_of:
          - {any_of: [{quest_stage: {the_order: locker}}, {quest_stage: {the_order: read}}]}
          - {has_item: signed_order, not: true}
      action:
        message: The door swings open on one sheet of paper and a great many carbons.
        give_item: signed_order
        quest_stage: {the_order: read}
  blocked_message: There is nothing more in it that you need.
