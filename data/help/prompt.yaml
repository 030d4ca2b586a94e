name: Prompt
category: Settings
description: |-
  {command}prompt TEXT{/} sets your prompt. {command}prompt default{/} restores it, and {command}prompt off{/} hides it.
  In the text, %h is your hitpoints, %H their maximum, %c your credits, %i your free slots and %r the room's name.
  %b is your battery, %B its size, and %t your target with its health.
