name: Nan Pickering
description: An old woman holding one end of a rope. The other end has been eaten.
inroom_description: >-
  {npc}Nan Pickering{/} stands on the grass with a rope and no goat.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: Nan looks behind you, at goat height. "Well?"
          condition: {quest_stage: {lost_goat: report}}
        - text: >-
            "Try the Goat Common, west through the Allotments. She likes to go and sneer at the others. And
            remember, she answers to nothing."
          condition: {quest_active: lost_goat}
        - text: >-
            "The string's been moved again in the Long Beds, I hear. You've a knack for stubborn animals."
          condition: {quest_done: lost_goat}
        - text: >-
            "You haven't seen a goat? White, with an expression. I put a notice up and all I've had is
            sympathy."
      options:
        - text: I could look for her.
          condition: {quest_available: lost_goat}
          goto: offer
        - text: She's in the bramble shed, with two kids.
          condition: {quest_stage: {lost_goat: report}}
          goto: truth
        - text: The dogs got her. I'm sorry.
          condition: {quest_stage: {lost_goat: report}}
          goto: lie
        - text: Good day.
          end: true
    offer:
      message: >-
        "Would you? She'll have gone by the Goat Common. It's no good shouting Daisy or Nanny. She answers to
        nothing, and always has. My husband named her."
      action: {start_quest: lost_goat}
    truth:
      message: >-
        "Two!" Nan is already coiling the rope. "They're coming home, all three, and they can have the bed.
        Take this cheese, it's the last she did."
      action: {finish_quest: lost_goat, give_item: {cheese: 2}, set_player_flags: {goat_went_home: true}}
    lie:
      message: >-
        Nan looks at the white hairs on your sleeve for some time. "Then I hope it's dry, where the dogs got
        her, and she's enough to eat. You'd better have her blanket. She'd only chew it."
      action: {finish_quest: lost_goat, give_item: travel_cloak}
