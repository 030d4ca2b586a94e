name: the Precentor
description: He is the colour and texture of a saddle, and has never been seen to stop smiling or to blink.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: '"Tea!" says the Precentor. "From the sun! We had been thinking too big."'
          condition: {player_flag: choir_beam, value: kettle}
        - text: '"Only one feather," says the Precentor, "but it was a lovely feather."'
          condition: {player_flag: choir_beam, value: wing}
        - text: '"Lovely day!" says the Precentor. "It always is!"'
      options:
        - text: Do you need a hand with anything?
          condition: {quest_available: second_sunrise}
          goto: offer
        - text: What does the Choir want?
          goto: want
        - text: Goodbye.
          end: true
    want:
      message: >-
        "To finish the journey! All this way towards the sun, every year, and then we turn round at the door.
        It's so rude."
      options:
        - text: I see.
          goto: start
    offer:
      message: >-
        "We're putting on a second sunrise, and none of us can see well enough to line it up. Three mirrors.
        It's all in the hymn!"
      options:
        - text: I'll line them up.
          goto: accept
        - text: I've left something in the shade.
          end: true
    accept:
      message: '"Bless you! Do look directly at it."'
      action: {start_quest: second_sunrise}
