name: The Rogue
description: >-
  The AI that hackers hunt for practice keeps leaving numbers behind. Ask Mrs Nobody in the Blank Page, behind
  the graffiti in the Drains. It follows The Drip and needs Hacking level 20.
requirements: {quest_done: the_drip, skills: {hacking: 20}}
stages:
  - id: trace
    journal: Win a game at the basic terminal, in the market's Hacking Lab, and watch what the rogue drops.
    goals: [{hack: terminal_basic}]
  - id: signal
    journal: >-
      The rogue left 2140, 186 and 397, and fled towards Meridian Station. Win at the advanced terminal, in
      the signal room above the Lever Frame.
    action:
      message: "As the rogue goes down it leaves three numbers on the screen: 2140, 186, 397."
    goals: [{hack: terminal_advanced}]
  - id: plot
    journal: >-
      Something has woken in the Plotting Room, east of the signal room. Type {command}talk table{/} there and
      give it 2140, 186 and 397 in the right places.
    action:
      message: The code breaks. Next door, something large and made of glass clears its throat.
  - id: name
    journal: >-
      The numbers are an engine burn. The voice in the table did the sums, and has lost its name. Look round
      the Booking Hall, then {command}say{/} the name in the Plotting Room.
  - id: report
    journal: Tell Mrs Nobody, in the Blank Page, who the rogue is.
rewards:
  message: >-
    Mrs Nobody slides a purse across the table without appearing to have moved. Daedalus, in the Plotting
    Room, will have more to ask.
  give_credits: 1500
  give_xp: {hacking: 1500, technology: 800}
epilogue: >-
  The rogue is what is left of Daedalus, the navigator. It waits in the Plotting Room at Meridian Station.
