name: Wick
aliases: [apprentice]
description: >-
  The shop's one apprentice sits on the chalk line, since he belongs to both. He is very narrow, and has ink
  down the side of his left hand.
attackable: false
talk:
  nodes:
    start:
      message: >-
        "I'm not to talk to customers," says Wick. "They can't agree what I should say."
      options:
        - text: Why did you do it?
          condition: {quest_stage: {a_soft_spot: wick}}
          goto: why
        - text: Goodbye.
          end: true
    why:
      message: >-
        He goes white under the soot. "Because whoever loses has to leave. They found me in the scrap bin, you
        know. They took turns with the bottle. I just want it to be a draw."
      options:
        - text: They need to hear that. Come on.
          goto: tell
        - text: I'll say it was damp charcoal.
          goto: hide
    tell:
      message: >-
        He tells them. Nobody shouts. After a while Edge fetches a wet rag, and Plate lifts his feet so that
        she can do the line.
      action: {set_player_flags: {soft_outcome: told}, finish_quest: a_soft_spot}
    hide:
      message: >-
        "Thanks," says Wick, and gives you half of a jam sandwich. The smiths are delighted to have the ore
        clerk to blame.
      action: {set_player_flags: {soft_outcome: hidden}, finish_quest: a_soft_spot}
