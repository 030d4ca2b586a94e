name: Help
category: Basics
aliases: [commands]
description: |-
  New here? {command}quests{/} always shows your next step, and {command}help start{/} is a two-minute tour.
  Type {command}help{/} and any command, skill or word. {command}commands{/} lists every command.
