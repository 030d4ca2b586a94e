name: Pharmacy
category: Skills
aliases: [herbs, herblore]
description: |-
  {command}clean{/} a dirty herb, then {command}mix{/} it in a vial to make a stim: {command}mix attack stim{/}. Stronger stims take a second ingredient.

  A stim holds several doses. {command}drink{/} one for a boost that wears off, to be restored, or to be safe from a hazard for a while.

  Herbs are dropped, stolen and grown: see {command}help farming{/}.

  {command}skills pharmacy{/} lists the stims by level. {command}help making{/} covers amounts and menus.
