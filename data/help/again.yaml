name: Again
category: Basics
description: |-
  {command}again{/} repeats your last action, such as {command}mine copper{/} or {command}attack rat{/}.
