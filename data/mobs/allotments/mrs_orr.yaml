name: Mrs Orr
description: She has a mallet for putting pegs back and a second, larger one that she just carries.
inroom_description: >-
  {npc}Mrs Orr{/} is watching Mr Ash.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message: >-
        "Whatever he says, it's a finger's width, and it's mine."
      options:
        - text: Mr Ash says that you move the string.
          condition: {quest_stage: {boundary: orr}}
          goto: side
        - text: I'm sure it is.
          end: true
    side:
      message: >-
        "Forty years I've sat up watching him, and he's sat up watching me, and we've never caught each other.
        It's the only company I get, and I hate it. Go off and come back quietly. He may slip."
      action: {quest_stage: {boundary: watch}}
