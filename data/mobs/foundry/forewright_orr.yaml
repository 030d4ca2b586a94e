name: Forewright Orr
aliases: [orr, forewright]
description: >-
  The head of the Wrights has a burn for every year of service and a pencil in her hair for every sum.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "Cold, isn't it?" says Orr. "Lovely. I've put the whole Row on to stoves, and rehousing."
          condition: {player_flag: ending, value: engine}
        - text: >-
            "I did the sum again and it wouldn't come out," says Orr. "It just goes on. I had to sit down."
          condition: {player_flag: ending, value: wings}
        - text: '"She came to the meeting," says Orr. "Sat at the back. Put her hand up to speak."'
          condition: {player_flag: ending, value: vote}
        - text: >-
            "Forty volunteers since you told the market, and one riot," says Orr. "I'll take that."
          condition: {player_flag: drip_told, value: market}
        - text: >-
            Orr does not look up from her sums. "If it's about the wax, join the queue. If it's to help, there
            isn't one."
      options:
        - text: I've counted the cells.
          condition: {quest_stage: {the_drip: count}}
          goto: count
        - text: I'm here to help.
          condition: {quest_available: the_drip}
          goto: offer
        - text: What are the Wings?
          goto: wings
        - text: Goodbye.
          end: true
    wings:
      message: >-
        "Two sunshades, eleven kilometres each, full of wax. At Noon the wax melts instead of us. Then it's
        meant to freeze again, and stay where it is."
      options:
        - text: I see.
          goto: start
    offer:
      message: >-
        "I have a number and I don't like it. I want somebody who doesn't know it to go and get it again. Find
        where that wax is falling from, and how long it can go on."
      options:
        - text: I'll do it.
          goto: accept
        - text: Not now.
          end: true
    accept:
      message: '"Station roof. It lands cleanest there."'
      action: {start_quest: the_drip}
    count:
      message: She puts her hand over the page. "Well? How many more Noons?"
      options:
        - text: Two.
          goto: wrong
        - text: Three.
          goto: right
        - text: Four.
          goto: wrong
        - text: Twelve.
          goto: wrong
    wrong:
      message: >-
        "Show your working. What's left, over what goes each year. The logbook's on a string."
      options:
        - text: Let me try again.
          goto: count
        - text: Goodbye.
          end: true
    right:
      message: >-
        She takes her hand away. It says 3. "I was hoping I was stupid. Now, do we tell the market? We'd get
        hands. We'd also get a panic."
      options:
        - text: Tell them. It's their roof.
          goto: tell
        - text: Keep it quiet until there's a plan.
          goto: quiet
    tell:
      message: >-
        "I'll have it cried tomorrow, after they've had breakfast."
      action: {set_player_flags: {drip_told: market}, finish_quest: the_drip}
    quiet:
      message: >-
        "That's what the last lot did, I expect." But she turns the page over.
      action: {set_player_flags: {drip_told: nobody}, finish_quest: the_drip}
