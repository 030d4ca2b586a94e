name: spar sleeve
description: >-
  A tube of clear fabric, ribbed like a throat. You can {command}crawl{/} here, with Agility level 80.
obstacle:
  verb: crawl
  level: 80
  xp: 48
  ticks: 4
  to: 1525
  message: You worm along the sleeve with the stars on every side.
