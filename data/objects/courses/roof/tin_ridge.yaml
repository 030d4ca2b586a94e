name: tin ridge
description: The fold along the top of the wash-house, a boot wide. It is obstacle 1 of the Roof Course.
inroom_description: The course starts at the {object}tin ridge{/}. Type {command}balance{/}.
obstacle:
  verb: balance
  level: 1
  xp: 6
  to: 729
  message: You teeter along the ridge, booming.
