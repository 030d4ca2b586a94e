name: Pumpman Ebb
description: He keeps one hand on the pump's casing at all times, as you might with a horse.
inroom_description: >-
  {npc}Pumpman Ebb{/} is listening to the pump with a stick.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "Otter Slide, south past the salt pans. Don't fight them, they've got cousins. Take a raw perch
            and be civil."
          condition: {quest_stage: {margaret: otters}}
        - text: >-
            "Up the ladder. My father's rule was: she can't sing till she's drunk, and she won't drink till
            she's belched. He never said which wheel was which. You'll have to look."
          condition: {quest_stage: {margaret: valves}}
        - text: >-
            "Listen to that. Like a girl of ninety."
          condition: {quest_done: margaret}
        - text: >-
            "She's racing. Hear it? Margaret's had her governor ball pinched, and without it she'll shake
            herself to bits. If I take my hand off she'll do it today."
      options:
        - text: Who took it?
          condition: {quest_available: margaret}
          goto: offer
        - text: Here is the ball.
          condition: {quest_stage: {margaret: fit}, has_item: governor_ball}
          goto: fit
        - text: She's running.
          condition: {quest_stage: {margaret: report}}
          goto: done
        - text: I'll let you get on.
          end: true
    offer:
      message: >-
        "It's brass, it's round and it cracks crayfish. Who d'you think? They'll trade for a raw perch, if you
        ask the old one. Or there's the other way, if you've quick hands."
      action: {start_quest: margaret}
    fit:
      message: >-
        Ebb shuts Margaret down and screws the ball on. The silence brings people to their doors. "Now she
        wants priming, from the platform up top. She can't sing till she's drunk, and she won't drink till
        she's belched."
      action: {take_item: governor_ball, quest_stage: {margaret: valves}}
    done:
      message: >-
        Ebb lifts his hand from the casing and looks at it. The palm has MARGA printed in it, backwards. "I
        might go fishing," he says. "No. You have the rod. I'd only worry."
      action: {finish_quest: margaret}
