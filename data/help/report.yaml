name: Report
category: Company
aliases: [abuse]
description: |-
  {command}report{/} and your words tells the moderators of a bug, a typo or a player's behaviour. It notes the room that you are in.
