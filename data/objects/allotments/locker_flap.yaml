name: flap of number 14
aliases: [flap]
description:
  - text: A letter flap, with an eye behind it. You could {command}use mailbag on flap{/}.
    condition: {quest_stage: {last_post: deliver}}
use_interactions:
  - item: mailbag
    condition: {player_flag: post_adeyemi, not: true}
    action:
      message: It is a receipt. Mr Adeyemi had paid all along. The hen signs for it and adds it to the nest.
      set_player_flags: {post_adeyemi: true}
    blocked_message: Number 14 has had its post.
