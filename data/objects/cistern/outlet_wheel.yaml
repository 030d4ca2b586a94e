name: big wheel
description:
  - text: Its pipe is the main, which hums when all is well. Type {command}pull big{/} to turn it.
    condition: {quest_stage: {margaret: valves}}
toggle:
  cases:
    - condition: {player_flag: margaret_primed, value: filled}
      action:
        message: >-
          A thump, and another. The main takes up its note, and all over the village taps begin to spit.
        quest_stage: {margaret: report}
    - action:
        message: >-
          Margaret coughs drily below. The wheels spin shut, and Ebb shouts something about drinking first.
        set_player_flags: {margaret_primed: false}
