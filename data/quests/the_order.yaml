name: The Order
description: >-
  Somebody ordered a burn that never happened. Ask Daedalus, in the Plotting Room at Meridian Station. It
  follows The Rogue, needs Hacking level 40, and leads past Bailiffs of combat level 50 to 76.
requirements: {quest_done: the_rogue, skills: {hacking: 40}}
stages:
  - id: warrant
    journal: >-
      Get a search warrant on file. The Registrar at the Pound's Front Desk issues them, and Mrs Nobody in the
      Drains improves on them.
  - id: records
    journal: Find Records, east of the Pound's Inner Gate, and {command}look index{/}.
    until: {player_flag: read_pound_index}
  - id: release
    journal: The Evidence door is worked by the secure terminal, in the Pound's Inmost Room. Beat it.
    goals: [{hack: terminal_secure}]
  - id: locker
    journal: >-
      Go west into Evidence and look at the three lockers. Only one label is true. Then {command}pull{/} the
      locker that holds the order.
    action:
      message: The terminal reads your warrant, believes it, and draws the bolts of the west door.
  - id: read
    journal: >-
      Take the signed order to Daedalus in the Plotting Room. If you lose it, the locker has the carbon.
rewards:
  message: >-
    Daedalus finds you some back pay in a forgotten account. It has one more question, when you are ready.
  give_credits: 6000
  give_xp: {hacking: 5000, thieving: 4000, defense: 4000}
epilogue: >-
  The Chair caused the Outage, to save up power for the burn. Daedalus still does not know who stopped it.
