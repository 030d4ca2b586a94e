name: Attack
category: Combat
aliases: [kill, combat, fight, fighting, melee]
description: |-
  {command}attack rat{/} or {command}kill rat{/} starts a fight, which goes on until one of you is dead or gone. {command}attack{/} alone turns on
  whatever is attacking you, and {command}stop{/} lowers your hands. The other side is under no such obligation.

  Before you start, {command}consider rat{/}, {command}wear all{/}, and pack something to {command}eat{/}. If it goes badly, {command}flee{/}.

  A weapon has a speed, and a way of hitting: stab, slash, crush, ranged or science. Most things are softer against one of them. Retyping the command or changing weapons never brings your next blow sooner.

  Fights are one against one, unless the room says that several can fight one. Loot is kept for about a minute for whoever did the most damage. Aggressive creatures attack on sight, until your combat level is more than twice theirs.

  For about ten seconds after any blow you can't quit, teleport or jack in.

  The Attack skill makes you hit more often by hand, and lets you hold better weapons. Train it with {command}style accurate{/}.

  {command}toggle brief{/} shortens fights. {command}toggle auto_retaliate{/} decides whether you hit back unasked. See also {command}help death{/}.
