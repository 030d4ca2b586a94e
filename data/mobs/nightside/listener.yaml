name: Listener
description: The eleventh of her line. One ear is noticeably larger.
inroom_description: The {npc}Listener{/} sits facing the loudspeaker, pencil ready.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: The pencil is shaking. "I've only ever written the one word," she whispers. "What do I put?"
          condition: {quest_stage: {listener: log}}
        - text: >-
            "Sh," says the Listener. She is tapping her foot.
          condition: {quest_done: listener}
        - text: >-
            "Sh." She listens, and writes NOTHING. "Thank you for the soup. It's a worse nothing than it used
            to be, you know. Muffled. And the receiver's had a light on since my aunt's time."
      options:
        - text: When was the dish last cleared?
          condition: {quest_stage: {listener: visit}}
          goto: help
        - text: Write what it said. We're next.
          condition: {quest_stage: {listener: log}}
          goto: truth
        - text: Write NOTHING. People would stop mending things.
          condition: {quest_stage: {listener: log}}
          goto: nothing
        - text: I'll be quiet.
          end: true
    help:
      message: >-
        "Cleared?" says the Listener.
      action: {quest_stage: {listener: dish}}
    truth:
      message: >-
        She writes it out, and underlines NEXT. "It might be another two hundred years. But it's a different
        sort of waiting." She gives you her spare earmuffs, and a stone that came down the chimney.
      action: {finish_quest: listener, give_item: uncut_diamond, set_player_flags: {earth_logged: true}}
    nothing:
      message: >-
        She writes it, in rather better handwriting than usual. "Just us, then. I shall keep the music on,
        though." She gives you her spare earmuffs, and the only recording.
      action: {finish_quest: listener, give_item: data_crystal}
