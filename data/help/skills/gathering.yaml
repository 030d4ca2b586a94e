name: Gathering
category: Skills
aliases: [gather, depletion, tools, nests]
description: |-
  {command}mine{/}, {command}chop{/}, {command}fish{/} and {command}scavenge{/} all work the same way, and {command}gather{/} stands for any of them. Name a target, or leave it out if there is only one.

  You carry on until your inventory is full or the source runs out. Give an amount, as in {command}mine 10 copper{/} or {command}chop all{/}, and you also move on to a twin in the room, or wait for it to come back.

  Your best tool is used, carried or wielded. A better tool is faster, and a higher level succeeds more often.

  See {command}help mining{/}, {command}help woodcutting{/}, {command}help fishing{/} and {command}help scavenging{/}.
