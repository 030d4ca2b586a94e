name: roof bolts
description: An arm apart, and overhead. It is obstacle 5 of the Canopy Course, and takes Agility level 55.
inroom_description: The course goes on by the {object}roof bolts{/}. Type {command}climb{/}.
obstacle:
  verb: climb
  level: 55
  xp: 28
  to: 430
  message: You go along under the sky like a fly.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-7
  fall_to: 413
  fail_message: There is wax on the fifth bolt.
