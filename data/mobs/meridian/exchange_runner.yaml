name: broker
description: A crick in the neck is the badge of the profession.
attackable: false
talk:
  nodes:
    start:
      message: >-
        "Leave an offer to buy or sell at the counter, and go and have a life. The board matches it while
        you're away. Type {command}exchange{/} to begin."
