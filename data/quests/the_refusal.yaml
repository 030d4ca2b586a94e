name: The Refusal
description: >-
  The charge was ready and the order was signed. Ask Daedalus, in the Plotting Room, who stopped it. It
  follows The Order and needs Defense level 60.
requirements: {quest_done: the_order, skills: {defense: 60}}
stages:
  - id: blister
    journal: >-
      Take the lift up from Meridian Station and put on a pressure helmet. Find the Navigator's Blister, past
      the trailing edge of the port wing, and {command}use card reader{/}.
  - id: gates
    journal: >-
      The Steward stopped the burn. Go to the House Gates, at the top of the Terraces, and {command}pull
      bell{/}.
  - id: bells
    journal: >-
      Go up into the House and find the Bell Passage, west of the Grand Staircase. Read the board, and
      {command}pull{/} the three bells in order.
  - id: pantry
    journal: >-
      The Steward will see you in its pantry, upstairs and west of the Boardroom. Type {command}talk grille{/}
      there.
  - id: street
    journal: >-
      The Steward asks you to go and stand in Condemned Street, on the west side of the Terraces, before you
      judge it.
    goals: [{enter: 714}]
  - id: answer
    journal: >-
      Go back to the Steward's Pantry. It will ask how many people live along the crack, and its ledger knows.
    action:
      message: >-
        Washing hangs across the crack. A child on a doorstep is dropping pebbles down it, and listening.
rewards:
  message: >-
    A drawer slides out with an envelope in it, marked FOR YOUR TROUBLE. The House will be open to you from
    now on.
  give_credits: 20000
  give_xp: {technology: 15000, science: 15000, agility: 8000}
epilogue: >-
  The Steward refused the burn to save 306 guests, and has been waiting for a better idea. It is in its
  pantry.
