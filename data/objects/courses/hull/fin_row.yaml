name: row of fins
description: >-
  Nine of them, with room for one step between. It is obstacle 4 of the Hull Course, and takes Agility level
  35.
inroom_description: The course goes on by the {object}row of fins{/}. Type {command}vault{/}.
obstacle:
  verb: vault
  level: 35
  xp: 18
  to: 529
  message: You take the fins in a ripple of pings.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-5
  fall_to: 519
  fail_message: The seventh fin keeps part of your trousers and lets the rest fall.
