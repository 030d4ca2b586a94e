name: Smithing
category: Skills
aliases: [anvil, furnace, bars]
description: |-
  {command}smelt{/} ore into bars at a furnace: one copper and one tin make bronze, with {command}smelt bronze{/}.

  {command}smith{/} bars into weapons, armour, tools and arrowheads at an anvil: {command}smith dagger{/}. You need a hammer, unless the anvil has one.

  {command}skills smithing{/} lists everything by level. {command}help making{/} covers amounts and menus.
