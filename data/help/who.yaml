name: Who
category: Company
description: |-
  {command}who{/} lists the players online. {command}who ad{/} lists those whose names begin that way.
