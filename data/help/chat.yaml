name: Channels
category: Company
aliases: [channels, newbie]
description: |-
  {command}chat hello{/} speaks to everyone. {command}newbie{/} is the same, for questions and their answers.
  {command}chat{/} alone shows the last 20 lines. {command}chat off{/} and {command}chat on{/} leave and rejoin it.
