name: Widow Kesh
description: She keeps a marble on her table, and writes down each morning how fast it rolls off.
inroom_description: >-
  {npc}Widow Kesh{/} sits on a doorstep that has come away from its door.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "We've propped the right ends now. Forty houses, and nobody's been to the fountain in a month."
          condition: {player_flag: survey_went_to, value: kesh}
        - text: Widow Kesh looks at you until you have gone past.
          condition: {quest_done: item_212}
        - text: >-
            "The company surveyed this crack, house by house. Which walls will go and which will stand. The
            Auditor has it in his safe, and won't show it because it would affect prices. We're propping
            blind."
      options:
        - text: Safes can be opened.
          condition: {quest_available: item_212}
          goto: offer
        - text: Here is the survey.
          condition: {quest_stage: {item_212: choice}, has_item: crack_survey}
          goto: give
        - text: Mind how you go.
          end: true
    offer:
      message: >-
        "His villa's up the Servants' Cut. He can't remember anything that isn't labelled, so he'll have it
        written down on him somewhere."
      action: {start_quest: item_212}
    give:
      message: >-
        She reads it standing up, and then shouts a number. Six people run out of a house, which falls down.
        "That's a start. These were my husband's. He'd like them to go to someone who gets results."
      action: {take_item: crack_survey, give_item: fine_lockpick, give_xp: {construction: 1500}, set_player_flags: {survey_went_to: kesh}, finish_quest: item_212}
