name: Hazards
category: Combat
aliases: [hazard, danger]
description: |-
  Some rooms hurt everyone in them, every few seconds, and will kill those who stay. {command}look{/} names the hazard, and the gear that keeps it off. Gear that can be worn must be worn.

  Certain stims and mods protect you for a while, and so does cover: see {command}help hide{/}. A hazard never stops you walking out.

  You are asked before you step from safety into a hazard that you have no protection from. {command}toggle danger_warning{/} turns the question off.
