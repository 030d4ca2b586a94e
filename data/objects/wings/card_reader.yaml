name: card reader
description: A slot with a crank, and room for the whole stack.
use:
  condition: {quest_stage: {the_refusal: blister}}
  blocked_message: The cards go through and come out again. They mean nothing to you just now.
  action:
    message: >-
      You wind the cards through. Daedalus's voice, much younger, counts down from ten. At four, another voice
      says, "I am so sorry, but the north wall will not take it, and there are people in bed." There is the
      sound of a card being drawn out and wrapped.
    quest_stage: {the_refusal: gates}
