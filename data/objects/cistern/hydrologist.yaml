name: hydrologist
aliases: [basket]
color: "DE"
description: >-
  All that can be seen of her is a hand, at the high door, holding a string. She went in when the water was up
  to the step.
inroom_description: The {npc}hydrologist{/} has let down a basket from her door.
triggers:
  - event: said
    phrases: ["9", nine]
    condition: {quest_stage: {hydrologist: sum}}
    action:
      message: >-
        "Nine," says the hydrologist. "So it isn't me. There's a meter on a pipe that's not on my drawings,
        down in the Caisson. Go and ask it who it works for."
      quest_stage: {hydrologist: meter}
talk:
  nodes:
    start:
      message:
        - text: >-
            "Take what's drunk and what leaks from what's gone, and {command}say{/} what's left. Out loud.
            I've been getting the same answer for years and I'd like to hear it in another voice."
          condition: {quest_stage: {hydrologist: sum}}
        - text: The sound of a spoon going round a cup comes down from the door.
          condition: {quest_done: hydrologist}
        - text: >-
            "Is that a person?" calls a voice from above. "I have been doing one sum since the ladder stopped
            reaching, and I cannot go on without tea."
      options:
        - text: I'll fetch you some.
          condition: {quest_available: hydrologist}
          goto: offer
        - text: I have your tea.
          condition: {quest_stage: {hydrologist: tea}, has_item: tea_brick}
          goto: tea
        - text: The Steward is spraying it on the roof.
          condition: {quest_stage: {hydrologist: choice}}
          goto: found
        - text: Goodbye.
          end: true
    offer:
      message: >-
        "The Corner Shop in the Terraces. Not the loose, it blows out of the basket."
      action: {start_quest: hydrologist}
    tea:
      message: >-
        The basket goes up. After a while there is a sigh. "Now. I need three gauges read. Cistern Head for
        what's gone, the Eel Grating for what's drunk, and Dam Walk for what leaks."
      action: {take_item: tea_brick, quest_stage: {hydrologist: gauges}}
    found:
      message: >-
        "To keep the glass from cracking at Noon. Oh, the poor stupid thing. It's us or the roof." The string
        twitches. "If the village hears, they'll ration, and they'll be frightened. If not, they'll have a few
        more happy years. You've been down there with them. Which?"
      options:
        - text: Tell them. It's their water.
          goto: publish
        - text: Let them fish in peace.
          goto: hush
    publish:
      message: >-
        A notice comes down in the basket, with a drawing pin and her own harpoon. "Cistern Head, where
        they'll all see it. You may want that to get through the crowd."
      action: {finish_quest: hydrologist, give_item: harpoon, set_player_flags: {water_notice_posted: true}}
    hush:
      message: >-
        A paper boat drops past you and sails off, covered in figures. The basket follows, with a watch in it.
        "I shan't need to know the time, then."
      action: {finish_quest: hydrologist, give_item: pocket_watch}
