name: Getting started
category: Basics
aliases: [newcomer, basics, tutorial]
description: |-
  {command}look{/} shows where you are. Move with {command}n{/}, {command}s{/}, {command}e{/}, {command}w{/}, {command}u{/} and {command}d{/}, or name a place: {command}walk bank{/}.
  {command}talk{/} to people, and answer with a number. {command}quests{/} shows what to do next.
  You grow by doing: {command}mine{/}, {command}chop{/}, {command}fish{/}, {command}attack{/} and {command}jack{/} each train a skill. {command}skills{/} lists all 23.
  {command}inventory{/} shows what you carry, and {command}source{/} says where any item comes from.
  Everything is saved as it happens. If you die, you wake in the market with your three best things.
