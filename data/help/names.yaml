name: Naming things
category: Basics
aliases: [targets, amounts]
description: |-
  Type the start of any word in a name: {command}cop{/}, {command}ore{/} and {command}copper ore{/} all find copper ore. Case doesn't matter.
  {command}2.rat{/} or {command}rat 2{/} means the second rat. When different things fit equally, you are asked which.
  An amount is {command}5{/}, {command}5k{/}, {command}2m{/} or {command}all{/}.
