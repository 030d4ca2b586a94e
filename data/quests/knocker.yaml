name: The Knocker
description: >-
  Something knocks in the Diggings. Secretary Brack, in the Snap Cabin, wants to know what. It takes Mining
  level 15.
requirements: {skills: {mining: 15}}
stages:
  - id: listen
    journal: Go down Number Two Shaft and south to the Blue Heading. Stand still and count.
    until: {player_flag: heard_knocker}
  - id: tag
    journal: >-
      The knocks are a miner's tag number. Ask the lampman in the Lamp Room whose it is. You can go back and
      listen again.
  - id: dig
    journal: >-
      Dig towards Wil Tench. Wear a hard hat, {command}work{/} two heaps of rubble in the Fall, and replace a
      sagging prop in Creaking Road. Both lie south of the Timber Yard.
    goals: [{kill: rubble, count: 2}, {kill: sagging_prop}]
  - id: tench
    journal: You have opened a gap at the Hanging Wall, south of Creaking Road. {command}talk tench{/} there.
  - id: watch
    journal: Wil Tench will be in the Snap Cabin by now. Tell Secretary Brack, and decide whose the watch is.
rewards:
  give_credits: 300
  give_xp: {mining: 2000, strength: 800}
epilogue: The knocking has stopped. The members still leave the crusts.
