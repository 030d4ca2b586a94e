name: Second Sunrise
description: >-
  The Noon Choir needs a hand with its mirrors. See the Precentor in the Noon Chapel, far out on the Glass,
  where players can attack you. It needs Firemaking level 50.
requirements: {skills: {firemaking: 50}}
stages:
  - id: mirrors
    journal: >-
      Read the hymn board in the Noon Chapel, then {command}push{/} the three mirrors round it in the order
      that the hymn gives.
  - id: linnet
    journal: >-
      As the beam formed, a chorister slipped you a note: HERMIT'S FRIDGE, COME ALONE. It is in the far south
      of the Glass, past the Noon Pit. Type {command}talk linnet{/} there.
  - id: aim
    journal: >-
      The beam is meant for the Wings. Go back to the Noon Chapel and {command}talk burning glass{/} to aim
      it.
rewards:
  message: The Choir sings something with a great many verses, and takes a collection for you.
  give_credits: 8000
  give_item: sun_parasol
  give_xp: {firemaking: 12000, crafting: 6000}
epilogue: The Choir has had its second sunrise, and Linnet has gone west to see about some shade.
