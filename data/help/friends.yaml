name: Friends and ignore
category: Company
aliases: [ignore]
description: |-
  {command}friends{/} shows which of your friends are online. {command}friends add Ada{/} and {command}friends remove Ada{/} change the list. Two who list each other are told when the other comes and goes.
  {command}ignore Ada{/} stops her words, letters, gifts and invitations from reaching you. {command}unignore Ada{/} undoes it.
