name: Firemaking
category: Skills
aliases: [fire, fires]
description: |-
  With a firelighter, {command}burn{/} (or {command}light{/}) a log to make a fire. Anyone can {command}cook{/} on it until it dies and leaves ash.

  {command}stoke{/} feeds your logs to a fire, anyone's, one after another. Each earns XP and keeps it going longer, and needs no tool. {command}stoke 3{/} adds only three, and {command}burn all{/} lights a fire and then feeds it.

  {command}skills firemaking{/} lists the logs by level.
