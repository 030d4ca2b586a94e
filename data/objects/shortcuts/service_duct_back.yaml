name: service duct
description: >-
  A warm pipe joins the Gift Shop to the Stove on Nightside. With Agility level 70, type {command}crawl{/}.
obstacle:
  verb: crawl
  level: 70
  xp: 9
  to: 403
  message: You emerge from the duct with lint in your teeth.
