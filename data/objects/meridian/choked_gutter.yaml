name: gutter
description: Full to the brim. The newest lumps have hardly any pigeon on them.
use:
  condition:
    all_of:
      - {any_of: [{quest_stage: {the_drip: sample}}, {quest_stage: {the_drip: melt}}]}
      - {has_item: wax_lump, not: true}
  blocked_message: You have no need of a lump from the gutter just now.
  action:
    message: You work a lump loose. Something dark is set in it.
    give_item: wax_lump
    quest_stage: {the_drip: melt}
