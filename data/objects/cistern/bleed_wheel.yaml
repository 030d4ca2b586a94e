name: small wheel
description:
  - text: Its pipe goes a hand's length and ends in the open air. Type {command}pull small{/} to turn it.
    condition: {quest_stage: {margaret: valves}}
toggle:
  cases:
    - action:
        message: Stale air comes out of the pipe, at length and with feeling.
        set_player_flags: {margaret_primed: bled}
