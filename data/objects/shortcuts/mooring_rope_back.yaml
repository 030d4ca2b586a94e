name: mooring rope
description: >-
  It runs from the catfish raft to the Race, just clear of the water. With Agility level 25, type
  {command}cross{/}.
obstacle:
  verb: cross
  level: 25
  xp: 4
  to: 222
  message: You cross hand over hand, with your feet well tucked up.
