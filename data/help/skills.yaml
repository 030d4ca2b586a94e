name: Skills
category: Basics
aliases: [xp, levels]
description: |-
  {command}skills{/} lists your 23 levels. {command}skills mining{/} shows your XP, the XP to go, your XP an hour and what nearby levels unlock. {command}skills mining all{/} shows every unlock.
  Levels run from 1 to 99, and 99 earns the skill's cape. {command}toggle xp_drops{/} shows or hides each gain.
