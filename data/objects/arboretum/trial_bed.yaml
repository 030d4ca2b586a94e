name: trial bed
description:
  - text: An oak stands in it, as high as a finger and already crooked.
    condition: {player_flag: oak_planted, value: cell}
  - text: Black soil, sieved by nine generations of Keepers.
use_interactions:
  - item: acorn_packet
    condition: {quest_stage: {oak: sow}}
    action:
      message: You thumb an acorn into the soil and keep the packet for its directions.
      quest_stage: {oak: november}
    blocked_message: The bed has all the acorns that it needs.
