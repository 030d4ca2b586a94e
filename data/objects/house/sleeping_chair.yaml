name: the Chair
aliases: [ione, marrable]
description:
  - text: The lid is up and the bed is made. A note says GONE TO MEETING.
    condition: {player_flag: ending, value: vote}
  - text: >-
      Ione Marrable, frowning slightly. There is a button marked SNOOZE, worn almost flat. You can
      {command}talk chair{/}.
talk:
  nodes:
    start:
      message:
        - text: >-
            The lid mists, and she speaks without opening her eyes. "Is it done? If you get me up I shall have
            to ask them. All of them. They may choose wrong, and it will take for ever, and it cannot be
            undone."
          condition: {quest_stage: {the_choice: choose}}
        - text: She is down in the market, being shouted at and taking notes.
          condition: {player_flag: ending, value: vote}
        - text: That has been settled another way.
          condition: {quest_done: the_choice}
        - text: She sleeps.
      options:
        - text: Get up. You're going to ask them.
          condition: {quest_stage: {the_choice: choose}}
          goto: commit
        - text: Leave it.
          end: true
    commit:
      message: >-
        She looks at you, and at the window, and for a long time at the date. Then she drinks the tea. That
        evening a small woman in a cardigan climbs on to the market fountain and says, "I ought to have
        mentioned this before." They start with Condemned Street.
      action: {set_player_flags: {ending: vote}, finish_quest: the_choice}
