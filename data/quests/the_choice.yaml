name: The Choice
description: >-
  The charge is still in the Boiler, and can be spent once. Speak to the Steward in its pantry. The end of the
  main story: it follows The Refusal, needs Hitpoints level 75, and has two bosses in it.
requirements: {quest_done: the_refusal, skills: {hitpoints: 75}}
stages:
  - id: stoker
    journal: >-
      Defeat the Stoker on the Footplate, at the bottom of the Boiler, under the Slags. Read the wall by the
      Shovel Rack first.
    goals: [{kill: stoker}]
  - id: sign
    journal: >-
      The charge is free. Go to the Tradesmen's Door, east of the House's portico, and {command}use book{/} to
      stop being a guest.
  - id: steward
    journal: >-
      Defeat the Steward in the Ballroom, east of the Boardroom. The dance card there is worth reading.
    goals: [{kill: steward}]
  - id: choose
    journal: >-
      Choose, once and for good. Light the engine from the Boiler's Ignition Gallery ({command}talk firing
      desk{/}). Or feed the Wings from their Bus Room ({command}talk knife switch{/}). Or wake the Chair, at
      the top of the House ({command}talk chair{/}).
rewards:
  message: The Steward sends round the family signet, on a tray, with the compliments of the House.
  give_item: icarus_signet
  give_credits: 100000
  give_xp: {hitpoints: 50000, technology: 40000, science: 40000}
epilogue: You settled what the Chair and the Steward could not. Orr and the Steward both have views on it.
