name: wet wheel
description:
  - text: Its pipe goes down into the Cistern. Type {command}pull wet{/} to turn it.
    condition: {quest_stage: {margaret: valves}}
toggle:
  cases:
    - condition: {player_flag: margaret_primed, value: bled}
      action:
        message: Water climbs the pipe with a long swallow.
        set_player_flags: {margaret_primed: filled}
    - action:
        message: The water meets a pocket of air and comes back out, over you. The wheels spin shut.
        set_player_flags: {margaret_primed: false}
