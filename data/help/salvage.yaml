name: Salvage
category: Combat
aliases: [components]
description: |-
  {command}salvage{/} strips down every component that you carry and have the level for, one at a time, for Technology XP.
  {command}salvage 3 NAME{/} does only so many of one kind.

  Components come from things that you kill. They teach you more in a room with a charging station, so they are worth carrying home.
