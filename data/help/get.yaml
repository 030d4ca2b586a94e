name: Get and drop
category: Basics
aliases: [drop, ground]
description: |-
  {command}get ITEM{/} picks up a pile. {command}get 5 ITEM{/}, {command}get all ITEM{/} and {command}get all{/} work too, and so do the same forms of {command}drop{/}. {command}drop all{/} leaves your credits with you.
  Dropped things vanish after ten minutes. Loot is kept for the killer for one. To see these timers: {command}toggle despawn{/} and {command}toggle reserve{/}.
