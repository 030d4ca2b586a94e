name: master sweep
description: >-
  Thin enough for any flue, and dressed in something grey that makes no sound. He takes lap tokens, not
  credits. Type {command}list{/} to see his stock.
inroom_description: The {npc}master sweep{/} trades Graceful clothing for lap tokens.
color: "DE"
attackable: false
shop:
  currency: lap_token
  items:
    - {id: graceful_hood, price: 18}
    - {id: graceful_top, price: 28}
    - {id: graceful_legs, price: 26}
    - {id: graceful_gloves, price: 14}
    - {id: graceful_boots, price: 16}
talk:
  nodes:
    start:
      message: >-
        "Up the pipe and go round. Each roof tells you what to do: {command}balance{/}, {command}vault{/},
        that sort of thing. Finish laps and you'll pick up tokens. At level 15 there's the pipes in the
        Cistern, at 35 the liner on Breakers' Field, and at 55 the treetops in the Arboretum."
