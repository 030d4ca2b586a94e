name: Say and emote
category: Company
aliases: [emote]
description: |-
  {command}say hello{/}, or an apostrophe and your words, speaks to the room. {command}emote waves.{/} shows the room what you do.
