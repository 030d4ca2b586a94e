name: hot plate
description: A ledge on the furnace wall, where the shift keeps its tea warm.
use_interactions:
  - item: wax_lump
    condition: {quest_stage: {the_drip: melt}}
    action:
      message: The wax runs off and leaves a valve tag, stamped HOUSE OF ICARUS, PORT IX.
      take_item: wax_lump
      quest_stage: {the_drip: sight}
    blocked_message: You have learned all that wax can tell you.
