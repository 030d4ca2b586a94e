name: claim slot
description:
  - text: A slot beside the luggage belt, the size of a ticket. You could {command}use mailbag on slot{/}.
    condition: {quest_stage: {last_post: deliver}}
use_interactions:
  - item: mailbag
    condition: {player_flag: post_suitcase, not: true}
    action:
      message: >-
        The belt stops for the first time in 212 years, and everyone on the platform takes off their hat. The
        slot prints WRONG FLIGHT. The belt starts again.
      set_player_flags: {post_suitcase: true}
    blocked_message: The slot has had its ticket.
