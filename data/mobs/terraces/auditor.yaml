name: Auditor
description: A grey man with a label on his lapel that says 1, AUDITOR. A card sticks out of his pocket.
inroom_description: The {npc}Auditor{/} is checking that everything is still here.
color: "DE"
attackable: false
steal:
  level: 20
  xp: 8
  success: {base: 0.7, per_level: 0.02, cap: 1}
  drops: [auditors_card]
  fail_message: The Auditor counts his pockets, finds a hand too many, and staples it.
  condition:
    all_of: [{quest_active: item_212}, {has_item: auditors_card, not: true}]
  blocked_message: Everything in his pockets is numbered, and you have no use for any of it.
talk:
  nodes:
    start:
      message: >-
        "Touch nothing. I should know at the year end."
      options:
        - text: I have found your item 213. Is there a reward?
          condition: {quest_stage: {item_212: choice}, has_item: crack_survey}
          goto: sell
        - text: I was just going.
          end: true
    sell:
      message: >-
        He turns the colour of his ledger and counts out the money twice. "It is better for everyone that
        nobody knows. They would only want something done."
      action: {take_item: crack_survey, give_credits: 1200, set_player_flags: {survey_went_to: auditor}, finish_quest: item_212}
