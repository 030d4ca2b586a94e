name: Equipment
category: Basics
aliases: [gear]
description: |-
  {command}wear ITEM{/} or {command}wield ITEM{/} puts something on, if you have the levels for it. {command}wear all{/} puts on the most valuable thing that you can use in each slot.
  {command}remove ITEM{/} and {command}remove all{/} take things off. {command}equipment{/} shows what you have on, and its bonuses.
