name: knife switch
aliases: [switch]
description: >-
  A copper blade as long as a door, with an intercom taped to the handle. You can {command}talk knife
  switch{/}.
talk:
  nodes:
    start:
      message:
        - text: >-
            "That'll run the chillers for good," says Orr, over the intercom. "Nobody loses a house. But it's
            the whole charge, so we stay on this orbit, mending, for ever. This cannot be undone."
          condition: {quest_stage: {the_choice: choose}}
        - text: The switch has welded itself shut. Somebody has hung a sock on it to dry.
          condition: {player_flag: ending, value: wings}
        - text: That has been settled another way.
          condition: {quest_done: the_choice}
        - text: The intercom hisses. There is nothing in the bar to switch.
      options:
        - text: Close the switch.
          condition: {quest_stage: {the_choice: choose}}
          goto: commit
        - text: Leave it.
          end: true
    commit:
      message: >-
        You put your shoulder under it. The bar hums, and frost runs out along both wings faster than a tram.
        Far below, on the awnings of the market, the dripping slows and stops.
      action: {set_player_flags: {ending: wings}, finish_quest: the_choice}
