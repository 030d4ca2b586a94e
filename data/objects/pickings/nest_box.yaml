name: nest box
description: A straw-lined locker. {command}use{/} it to feel about for an egg.
color: "6B"
use:
  outputs: egg
  ticks: 3
  action:
    message: You find an egg, and are pecked for it.
