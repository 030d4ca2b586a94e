name: telescope
description: A length of drainpipe with a very good lens in each end.
use:
  condition:
    all_of:
      - {quest_stage: {the_drip: sight}}
      - {player_flag: scope_on_port}
      - {player_flag: scope_spar, value: 9}
  blocked_message: >-
    Silver foil, a great deal of it, and nothing that you are looking for. The cranks aim the telescope.
  action:
    message: A honeycomb swims into view, weeping. You count the full cells twice, and get 1,200 both times.
    quest_stage: {the_drip: count}
