name: Jack
category: Skills
aliases: [terminal, terminals]
description: |-
  {command}jack{/} connects you to the terminal in the room, and starts its game. You can't jack in during or just after a fight.
  While you are in, every line goes to the game. {command}help{/} repeats its rules, and {command}status{/} the position. Looking and mistyping cost nothing.
  {command}jack out{/} forfeits. After real progress that pays the XP for a loss, at most once a minute. Five minutes without a move ends the game.
  Mobs and hazards leave you alone while you are in. In a PvP room, players don't. {command}hacks{/} shows your wins and bests.
