name: Moving
category: Basics
aliases: [movement]
description: |-
  {command}north{/}, {command}south{/}, {command}east{/}, {command}west{/}, {command}up{/} and {command}down{/}, or their first letters, take one step. Moving ends what you were doing.
  A step takes a second and a half. Each piece of Graceful shortens it, and the Cape of Agility more so.
  You can type several steps ahead. For longer trips, see {command}help walk{/}.
