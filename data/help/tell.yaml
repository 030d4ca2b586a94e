name: Tell
category: Company
aliases: [reply]
description: |-
  {command}tell Ada hello{/} speaks to one player, wherever they are. {command}reply hello{/} answers the last who told you something.
