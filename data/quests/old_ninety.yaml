name: Until Told to Stop
description: >-
  Secretary Brack, in the Snap Cabin, has one item left on the agenda. It takes The Knocker, Hacking level 20,
  and a hard fight.
requirements: {quest_done: knocker, skills: {hacking: 20}}
stages:
  - id: words
    journal: >-
      Search the Survey Camp, on the lowest level of the Diggings, for the surveyor's words. Miners keep their
      papers in a lunch tin.
    until: {player_flag: read_lunch_tin}
  - id: relay
    journal: Hack the recall relay in the Refuge Hole, east of the camp.
    goals: [{hack: recall_relay}]
  - id: speaker
    journal: At the Working Face, {command}use wire on speaker{/}. The lampman sells wire.
  - id: fight
    journal: >-
      Old Ninety cannot hear while it is cutting. Bring it to a halt by force. Take food, and do what the
      warnings say.
    goals: [{kill: old_ninety}]
  - id: word
    journal: >-
      At the Working Face, {command}say{/} one of the two orders from the lunch tin, to end Old Ninety's shift
      or to give it a new heading.
  - id: report
    journal: Report to Secretary Brack in the Snap Cabin.
rewards:
  give_credits: 3000
  give_xp: {mining: 12000, attack: 5000}
epilogue: Old Ninety will miss the Cistern, and the union has moved on to item five.
