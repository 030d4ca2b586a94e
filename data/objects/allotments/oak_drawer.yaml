name: oak drawer
description:
  - text: It is frozen shut, but has a handle to {command}pull{/}.
    condition: {quest_active: oak}
toggle:
  cases:
    - condition:
        all_of: [{quest_active: oak}, {has_item: acorn_packet, not: true}]
      action:
        message: The ice cracks. You take a foil packet, with directions on the back.
        give_item: acorn_packet
  blocked_message: One packet is enough. The rest are for after the move.
