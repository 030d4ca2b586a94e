name: Linnet
description:
  - text: >-
      A chorister of about sixteen, sitting on the salad drawer. She is the only one of them who has ever been
      seen in a hat.
    condition: {any_of: [{quest_stage: {second_sunrise: linnet}}, {quest_stage: {second_sunrise: aim}}]}
talk:
  nodes:
    start:
      message: '"Shut the door," says Linnet. "Not right shut."'
      options:
        - text: What is the beam for?
          condition: {quest_stage: {second_sunrise: linnet}}
          goto: truth
        - text: Goodbye.
          end: true
    truth:
      message: >-
        "Dad's going to point it at the Wings, to hurry things along. It won't do much, but there's people
        working up there. He'll ask you to aim, because he can't find the handle. He's never actually seen
        what it hits. He just likes there to be a result."
      action: {quest_stage: {second_sunrise: aim}}
