name: Score
category: Basics
description: |-
  {command}score{/} sums up your character. {command}hp{/} gives your hitpoints alone, and {command}skills{/} your levels.
