name: brake
aliases: [lever]
description:
  - text: A handle with three notches. {command}pull brake{/} moves it on by one.
    condition: {quest_stage: {boundary: verdict}}
toggle:
  cases:
    - condition: {player_flag: conveyor_brake, value: ash}
      action:
        message: The belt twitches back and locks. The finger's width is now on Mrs Orr's side.
        set_player_flags: {conveyor_brake: orr}
    - condition: {player_flag: conveyor_brake, value: orr}
      action:
        message: The brake comes off. The belt is free to go on twitching.
        set_player_flags: {conveyor_brake: false}
    - action:
        message: The belt twitches forward and locks. The finger's width is now on Mr Ash's side.
        set_player_flags: {conveyor_brake: ash}
