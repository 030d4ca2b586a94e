name: baggage tunnel
description: >-
  It goes under the runway, between the bank and the engines. With Agility level 65, type {command}crawl{/}.
obstacle:
  verb: crawl
  level: 65
  xp: 8
  to: 503
  message: You come out through a rubber curtain, with a label on.
