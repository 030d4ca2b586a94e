name: Scavenging
category: Skills
aliases: [scrap, rig, rigs, charges]
description: |-
  {command}scavenge{/} a wreck for scrap. All but the loosest heaps need a prybar.

  Carry the scrap to a rig and {command}identify{/} it. The rig turns all of it at once into its own kind of charge, which Science spends. To keep some back, name what to feed in: {command}identify 5 rusty scrap{/}.

  Better scrap gives more charges and more XP. Well above a rig's level, you get extra charges from each piece.

  {command}skills scavenging{/} lists the wrecks and rigs by level. See also {command}help gathering{/}.
