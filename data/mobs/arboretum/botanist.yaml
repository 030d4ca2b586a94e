name: Keeper Anselm
aliases: [botanist]
description: The ninth Keeper of that name. There is soil in the creases of his eyelids.
inroom_description: >-
  {npc}Keeper Anselm{/} is staring at a seed tray.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: Anselm has seen your face. He puts the tray down very carefully.
          condition: {quest_stage: {oak: report}}
        - text: >-
            "Do whatever the packet says. We never had the packet, you see. We only had the acorns that fell
            out of it, and we gave them every comfort."
          condition: {quest_active: oak}
        - text: >-
            "It has four leaves now. I've named them."
          condition: {quest_done: oak}
        - text: >-
            "Every tree here was designed. I should like, once, to see one that just happened. There's said to
            be a vault of Earth seed somewhere under the Allotments."
      options:
        - text: I'll look for it.
          condition: {quest_available: oak}
          goto: offer
        - text: It's up. Keep it here, where it's safe.
          condition: {quest_stage: {oak: report}}
          goto: keep
        - text: It's up. It belongs on the Green, where people can see it.
          condition: {quest_stage: {oak: report}}
          goto: green
        - text: Good luck with the trays.
          end: true
    offer:
      message: >-
        "The Compact hides things under other things. Try the Tithe Barn. Bring an oak, if there's a choice.
        I've seen a picture, and it looked so badly organised."
      action: {start_quest: oak}
    keep:
      message: >-
        "Yes. Yes, it's too soon for hens." He gives you two saplings of the designed sort, as one might give
        away old toys.
      action: {finish_quest: oak, give_item: {ironbark_sapling: 2}, set_player_flags: {oak_planted: cell}}
    green:
      message: >-
        He shuts his eyes. "It'll be carved on. It'll have swings." He opens them. "That's what it's for,
        isn't it? I'll carry it down myself. Take the compost I was saving for it."
      action: {finish_quest: oak, give_item: {rich_compost: 4}, set_player_flags: {oak_planted: green}}
