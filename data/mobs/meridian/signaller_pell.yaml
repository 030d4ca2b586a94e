name: Signaller Pell
aliases: [pell, signaller]
description: She takes a size six, and is the ninth signaller to do so.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "I've written ARRIVED," says Pell. "I keep going back to look at it."
          condition: {quest_done: the_four_twelve}
        - text: >-
            "You can {command}jack{/} into the console if you've Hacking level 20," says Pell. "It's no use
            for trams."
      options:
        - text: What happened to the 4:12?
          condition: {quest_available: the_four_twelve}
          goto: offer
        - text: Goodbye.
          end: true
    offer:
      message: >-
        "It left the depot on time. It's never come in, and it's never been cancelled, so it's somewhere. Put
        your ear to that rail. Every four minutes. I'd go myself, but I can't leave the slippers."
      options:
        - text: I'll go and see.
          goto: accept
        - text: It can wait.
          end: true
    accept:
      message: >-
        "If it's there, you have my authority to touch the levers. Use the cloth."
      action: {start_quest: the_four_twelve}
