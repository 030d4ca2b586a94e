name: pram wheel
description: >-
  It has a handle on each side and no brake. It is obstacle 6 of the Canopy Course, and takes Agility level
  55.
inroom_description: The course goes on by the {object}pram wheel{/}. Type {command}slide{/}.
obstacle:
  verb: slide
  level: 55
  xp: 28
  to: 425
  message: You scream down the wire and miss the mattress by the usual amount.
