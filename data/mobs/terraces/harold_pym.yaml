name: Harold Pym
description: A mild man in a cardigan, a little newer than the cardigan.
inroom_description: >-
  {npc}Harold Pym{/} is sitting on his memorial.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message: >-
        "I do love this spot," says Harold Pym. "They've got that right."
      options:
        - text: I have a letter for you, from Earth.
          condition: {all_of: [{quest_stage: {last_post: deliver}, has_item: mailbag}, {player_flag: post_pym, not: true}]}
          goto: letter
        - text: Good day.
          end: true
    letter:
      message: >-
        "That'll be Enid. She was to follow me out. I've not got my glasses, would you?" The letter says that
        Enid is not coming, that she has married the man who came about the gutters, and that she has kept the
        dog.
      options:
        - text: Read it as it is written.
          goto: true
        - text: Read that she is packing, and will be on the next ship.
          goto: kind
    true:
      message: >-
        Harold Pym listens to the end. "Two hundred years I've kept her half of the bench," he says, and
        slowly moves to the middle. "Oh, that's much better."
      action: {set_player_flags: {post_pym: truth}}
    kind:
      message: >-
        "The next ship," says Harold Pym. "Well, that's not long." He dusts the other half of the bench with
        his sleeve.
      action: {set_player_flags: {post_pym: kindness}}
