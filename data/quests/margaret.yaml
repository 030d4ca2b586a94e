name: Margaret
description: The last pump in the Cistern's Pump House is unwell. Pumpman Ebb cannot leave her.
stages:
  - id: otters
    journal: >-
      Get the brass ball from the dowager otter at the Otter Slide, on the south shore. Catch a perch at the
      jetty and {command}give perch to dowager{/}, or steal the ball with Thieving level 10.
    until: {has_item: governor_ball}
  - id: fit
    journal: Take the governor ball to Pumpman Ebb in the Pump House.
  - id: valves
    journal: >-
      Go up to the Valve Platform and {command}pull{/} the three wheels in order. "She can't sing till she's
      drunk, and she won't drink till she's belched."
  - id: report
    journal: Go down and tell Pumpman Ebb.
rewards:
  give_item: {pine_rod: 1, bait: 100}
  give_credits: 150
  give_xp: {fishing: 700, crafting: 300}
epilogue: Margaret is pumping evenly, and Ebb has the use of both hands.
