name: Mods
category: Combat
aliases: [mods, modules, module, autotrigger, deck]
description: |-
  {command}mods{/} lists the mods that you can fire. It also takes {command}all{/}, a kind, or one mod's name.
  {command}trigger MOD{/} fires one, once.
  {command}trigger MOD TARGET{/} fires it at a creature, or at an item that you carry.
  {command}autotrigger MOD{/} has your deck fire a combat mod every round.
  {command}autotrigger off{/} goes back to the deck's ordinary attack.

  Each firing uses up charges, which Scavenging makes. Some gear supplies one kind free.

  Combat mods hurt, stun or weaken. Utility mods look after you. Transport mods take you somewhere, though not out of a fight. Enchant mods improve an item, and processing mods do a workshop's job, or a shop's, wherever you stand.

  Without a deck, you trigger each shot yourself. Shots typed ahead wait their turn.
