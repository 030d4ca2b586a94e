name: Construction
category: Skills
aliases: [furniture, planks]
description: |-
  {command}build{/} planks from logs at a sawmill. Take them home with nails, a hammer and a saw.

  In a room of your home, {command}build{/} lists what fits there. Each spot holds one piece, and a new piece replaces the old. For practice, build the same piece over again: {command}build 5 stool{/}.

  A new room is built from next door: {command}build kitchen{/}, or {command}build west{/}.

  Furniture works: stoves cook, benches are stations, cupboards store, and chutes take you across town.

  {command}skills construction{/} lists everything by level. See also {command}help home{/}.
