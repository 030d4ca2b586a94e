name: Porter
description: >-
  A man in the top half of a hotel uniform, with a towel over his arm for new arrivals. You could
  {command}talk porter{/}.
inroom_description: The {npc}Porter{/} waits by the fountain with a towel and a clipboard.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            The Porter runs a finger down his clipboard. "Dug, made, stabbed, wired in. That's all there is,
            really. The rest is the same but bigger."
          condition: {quest_stage: {tutorial: porter}}
        - text: >-
            The Porter finds you on his clipboard. "Still damp, I see. Type {command}quests{/} and do what it
            says, and come back to me at the end."
          condition: {quest_active: tutorial}
        - text: >-
            The Porter lowers his clipboard. "Enjoying your stay? You needn't answer, I only have the one
            box."
      options:
        - text: Where do I sign?
          condition: {quest_stage: {tutorial: porter}}
          goto: sign
        - text: Where am I?
          goto: place
        - text: What is there to do?
          goto: work
        - text: What if I die?
          goto: death
        - text: Nothing, thanks.
          end: true
    sign:
      message: >-
        "Here, and here for the towel. Welcome to Icarus. Check-out is not currently available."
      action: {finish_quest: tutorial}
      options:
        - text: What now?
          goto: work
        - text: Thanks.
          end: true
    place:
      message: >-
        "Icarus. It's a rock with a lid on. The power went off 212 years ago and we're expecting a man about
        it. You've been in a drawer, and the Steward has decided there's a room free."
      options:
        - text: Let me ask something else.
          goto: start
    work:
      message: >-
        "The depot, north and then west, sells tools and buys anything. With an axe you can {command}chop{/}
        at the Windbreak, with a net you can {command}fish{/} in the pond, and Scrap Corner needs only hands.
        The bank is north and then east, and the tram is behind it. {command}map{/} shows the way, and
        {command}walk bank{/} takes you anywhere you've been."
      options:
        - text: Let me ask something else.
          goto: start
    death:
      message: >-
        "You come out of the fountain with your three best things, and I hand you this towel. The rest stays
        where you fell for a while, so run. Bank what you'd miss."
      options:
        - text: Let me ask something else.
          goto: start
