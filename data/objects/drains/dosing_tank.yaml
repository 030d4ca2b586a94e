name: dosing tank
aliases: [tank]
description: >-
  A tap of lye over a funnel, with a five-litre can and a three-litre jug on chains. You can {command}talk
  dosing tank{/} to work it.
talk:
  nodes:
    start:
      message:
        - text: >-
            The plate says DOSE: 4 LITRES EXACTLY. The five-litre can and the three-litre jug are both empty.
          condition: {quest_stage: {backing_up: lye}}
        - text: The tap is padlocked, except when Ganger Moll has ordered a dose.
      options:
        - text: Fill the can.
          condition: {quest_stage: {backing_up: lye}}
          goto: can
        - text: Guess.
          condition: {quest_stage: {backing_up: lye}}
          goto: spoilt
        - text: Leave it.
          end: true
    can:
      message: The can holds five. The jug is empty.
      options:
        - text: Tip the can down the funnel.
          goto: spoilt
        - text: Fill the jug from the can.
          goto: two
    two:
      message: The can holds two. The jug holds three.
      options:
        - text: Top up the can from the tap.
          goto: spoilt
        - text: Pour the jug away, then empty the can into it.
          goto: moved
        - text: Tip both down the funnel.
          goto: spoilt
    moved:
      message: The can is empty. The jug holds two.
      options:
        - text: Fill the can, then top up the jug from it.
          goto: four
        - text: Top up the jug from the tap.
          goto: spoilt
    four:
      message: The jug is full, having taken one litre from the can.
      options:
        - text: Tip the jug down the funnel.
          goto: spoilt
        - text: Tip the can down the funnel.
          goto: dosed
    spoilt:
      message: That will not make four. The tank gives a rude gulp and rinses everything out.
      options:
        - text: Start again.
          goto: start
        - text: Leave it.
          end: true
    dosed:
      message: Four litres go down. After a minute, from a long way below, comes an offended bellow.
      action: {quest_stage: {backing_up: clog}}
