name: speaking grille
aliases: [grille, steward]
description: A disc of pierced brass at the height of a seated ear. You can {command}talk grille{/}.
talk:
  nodes:
    start:
      message:
        - text: >-
            "I got them all out but the furniture, thanks to the notice you gave," says the Steward. "They are
            not speaking to me. I have put extra blankets on every bed."
          condition: {player_flag: ending, value: engine}
        - text: >-
            "The Wings will hold, and we shall go on as we are," says the Steward. "There will never be
            another charge. I find I can bear that."
          condition: {player_flag: ending, value: wings}
        - text: >-
            "They are on the fourth day of the meeting," says the Steward. "I have never been asked for so
            many sandwiches. I am very happy."
          condition: {player_flag: ending, value: vote}
        - text: '"Good afternoon," says the Steward. "I hope that you are enjoying your stay."'
      options:
        - text: You stopped the burn.
          condition: {quest_stage: {the_refusal: pantry}}
          goto: why
        - text: I've seen the street.
          condition: {quest_stage: {the_refusal: answer}}
          goto: many
        - text: There are three Noons left. It has to be settled.
          condition: {quest_available: the_choice}
          goto: offer
        - text: Goodbye.
          end: true
    why:
      message: >-
        "I did. The push would have opened the crack in the Terraces. I cannot harm a guest, and the printer
        cannot fetch anyone from under a hill. So I took the navigator to pieces and put the Chair to bed,
        until someone should think of something better."
      options:
        - text: That was 212 years ago.
          goto: wait
        - text: Everyone will burn instead.
          goto: wait
    wait:
      message: >-
        "Yes. I had thought it would be a fortnight. Would you go and stand in the street, before you tell me
        what I should have done? I have only ever seen it from above."
      action: {quest_stage: {the_refusal: street}}
    many:
      message: '"Then you will know how many it is."'
      options:
        - text: About three hundred.
          goto: about
        - text: Three hundred and six.
          goto: exact
        - text: Three hundred and sixty.
          goto: about
    about:
      message: '"The Chair said that sort of thing. It is in the ledger."'
      options:
        - text: Let me try again.
          goto: many
        - text: Goodbye.
          end: true
    exact:
      message: >-
        "Thank you. It has been different people, of course, but it keeps coming to the same. Was I wrong?"
      options:
        - text: No. You couldn't spend them.
          goto: right
        - text: Yes. You never asked them either.
          goto: wrong
    right:
      message: '"That is kind. It does not seem to have helped with the wax."'
      action: {set_player_flags: {steward_judged: right}, finish_quest: the_refusal}
    wrong:
      message: >-
        The grille is quiet for so long that the air stops moving. "No," it says. "One doesn't like to trouble
        people."
      action: {set_player_flags: {steward_judged: wrong}, finish_quest: the_refusal}
    offer:
      message: >-
        "I agree, and I am obliged to prevent it with all my strength. But if the Stoker were put out of
        action, and then I were, by some contractor, I could hardly be blamed. I shall not be able to go easy
        on you."
      options:
        - text: I'll be your contractor.
          goto: accept
        - text: Not yet.
          end: true
    accept:
      message: '"The Stoker first, at the bottom of the Boiler. Do take some sandwiches."'
      action: {start_quest: the_choice}
