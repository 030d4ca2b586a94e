name: crane cable
description: >-
  It runs from the furrier's chimney to the Osmium Pit, and is one finger thick. With Agility level 95, type
  {command}balance{/}.
obstacle:
  verb: balance
  level: 95
  xp: 11
  to: 617
  message: You walk the cable in the dark, by the note it makes.
