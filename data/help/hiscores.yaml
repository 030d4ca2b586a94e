name: Hiscores
category: Company
aliases: [ranks]
description: |-
  {command}hiscores{/} ranks all characters by total level, and {command}hiscores mining{/} by one skill. Others' places move when they gain a level or log out.
