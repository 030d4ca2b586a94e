name: Navigator's Blister
description: >-
  A glass ball holds a little stale air and a rack with its cards pulled out. They were taken out gently, and
  have been stacked in order.
area: The Wings
map_symbol: "#"
color: "27"
landmarks: [blister]
exits:
  west: 1523
objects:
  - card_reader
  - name: cards
    aliases: [rack]
    description: Each is wrapped in a napkin with the House crest on it.
    hidden: true
on_enter:
  - message: The hatch closes. Air comes in, smelling of napkins.
    condition: {quest_stage: {the_refusal: blister}}
  - message: The chair turns to face you, as it was told to when the pilot came.
    condition: {quest_stage: {the_refusal: blister}}
    delay: 3
  - message: On the rack, a {command}card reader{/} lights its one lamp.
    condition: {quest_stage: {the_refusal: blister}}
    delay: 3
