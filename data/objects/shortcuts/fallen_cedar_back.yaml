name: fallen cedar
description: >-
  It lies over the heads of the boar, from the Gift Shop to the cablewood. With Agility level 50, type
  {command}balance{/}.
obstacle:
  verb: balance
  level: 50
  xp: 7
  to: 403
  message: You stroll along the trunk, followed underneath by grunting.
