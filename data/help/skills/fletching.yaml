name: Fletching
category: Skills
aliases: [arrows, bows]
description: |-
  {command}fletch{/} logs into shafts, bows and crossbows, with a knife or at a fletching table. {command}use knife on log{/} shows what a log makes.

  Shafts, feathers and arrowheads from a smith make arrows. A bow needs a bowstring.

  {command}skills fletching{/} lists everything by level. {command}help making{/} covers amounts and menus.
