name: numbered safe
aliases: [dial]
inroom_description: >-
  A {object}numbered safe{/} shows behind the picture. Type {command}talk dial{/} to try a combination.
description:
  - text: It has a dial, and a small voice for the partially sighted. It wants three numbers.
    condition: {quest_reached: {item_212: safe}, quest_active: item_212}
talk:
  nodes:
    start:
      message: >-
        "First number, please," says the safe.
      options:
        - text: 8.
          goto: second_wrong
        - text: 31.
          goto: second_wrong
        - text: 54.
          goto: second
        - text: 77.
          goto: second_wrong
    second:
      message: >-
        "Second number, please."
      options:
        - text: 8.
          goto: third_wrong
        - text: 31.
          goto: third
        - text: 54.
          goto: third_wrong
        - text: 77.
          goto: third_wrong
    second_wrong:
      message: >-
        "Second number, please."
      options:
        - text: 8.
          goto: third_wrong
        - text: 31.
          goto: third_wrong
        - text: 54.
          goto: third_wrong
        - text: 77.
          goto: third_wrong
    third:
      message: >-
        "Third number, please."
      options:
        - text: 8.
          condition: {all_of: [{quest_active: item_212}, {has_item: crack_survey, not: true}]}
          goto: open
        - text: 31.
          goto: shut
        - text: 54.
          goto: shut
        - text: 77.
          goto: shut
    third_wrong:
      message: >-
        "Third number, please."
      options:
        - text: 8.
          goto: shut
        - text: 31.
          goto: shut
        - text: 54.
          goto: shut
        - text: 77.
          goto: shut
    shut:
      message: >-
        "No," says the safe, and passes a small current through the dial.
      action: {damage: 1}
    open:
      message: >-
        The door swings out while the Auditor is counting the fern. You take the survey and leave the label's
        string.
      action: {give_item: crack_survey, quest_stage: {item_212: choice}}
