name: innkeeper
description: >-
  Red on the side that faces the stove and blue on the other. Type {command}list{/} to see what is hot.
inroom_description: The {npc}innkeeper{/} is feeding the stove a chair.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - onion_soup
    - bean_stew
    - {id: mug_of_coffee, stock: 5}
    - barley_beer
    - bread
talk:
  nodes:
    start:
      message:
        - text: >-
            "She had seconds, the sledge boy says. Eleven Listeners, and that's the first that's had seconds."
          condition: {quest_done: listener}
        - text: >-
            "The Listener's soup has come back three days running. The beacons are out, and the sledge boy
            won't go past the flags without them. She's out there with nothing but the loudspeaker."
      options:
        - text: I'll light them.
          condition: {quest_available: listener}
          goto: offer
        - text: I'll stay by the stove.
          end: true
    offer:
      message: >-
        "Cedar, nothing else catches. The furrier has it. And in order, or he gets lost. The cairn, then the
        miners, then the anglers. Get a thermal cloak before you go on to her."
      action: {start_quest: listener}
