name: water jet
description: >-
  There is a dry space under it, about the size of a dog. It is obstacle 4 of the Pipe Course, and takes
  Agility level 15.
inroom_description: The course goes on by the {object}water jet{/}. Type {command}duck{/}.
obstacle:
  verb: duck
  level: 15
  xp: 10
  to: 232
  message: You scuttle under the jet and through the rainbow.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-3
  fall_to: 206
  fail_message: The jet picks you off like a label.
