name: firing desk
aliases: [desk]
description: A sloping desk with one button, under a jam jar. You can {command}talk firing desk{/}.
talk:
  nodes:
    start:
      message:
        - text: >-
            "Bearing 186," says Daedalus, from the desk. "No more Noons, and no more summers. The north wall
            will come down. I can give them an hour to get out, and I cannot promise that they all will. This
            cannot be undone."
          condition: {quest_stage: {the_choice: choose}}
        - text: '"On course," says Daedalus. "I keep saying it. On course."'
          condition: {player_flag: ending, value: engine}
        - text: That has been settled another way.
          condition: {quest_done: the_choice}
        - text: The desk is dead. The charge is still with the Stoker, and the say with the Steward.
      options:
        - text: Sound the warning, and light the engine.
          condition: {quest_stage: {the_choice: choose}}
          goto: commit
        - text: Leave it.
          end: true
    commit:
      message: >-
        Sirens, and a long hour. Then you lift the jar. For 2,140 seconds everything on Icarus leans a little
        to the north, and a hill of houses sits down in its own dust. When it is over the sun is the same size
        as before. Next year it will be smaller.
      action: {set_player_flags: {ending: engine}, finish_quest: the_choice}
