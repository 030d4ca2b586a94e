name: Woodcutting
category: Skills
aliases: [axe, logs, trees]
description: |-
  Carry an axe and {command}chop{/} (or {command}cut{/}) a tree: {command}chop pine{/}.

  A small tree can fall with any log. A big one stands for a set time of chopping, however many are at it, and then comes down for everyone. So company costs you nothing. Left alone, it recovers.

  Now and then you find a bird's nest; {command}search nest{/} opens it. Logs are for Firemaking, Fletching and Construction.

  {command}skills woodcutting{/} lists the trees and axes by level. See also {command}help gathering{/}.
