name: return line
description: One taut wire, running home. You can {command}slide{/} here, with Agility level 80.
obstacle:
  verb: slide
  level: 80
  xp: 48
  ticks: 4
  to: 1503
  message: You come down the line and stop against the hatch with a boom.
