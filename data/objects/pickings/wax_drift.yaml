name: wax drift
description: Fallen wax has built up here like old snow. {command}use{/} it to break off a lump.
color: "6B"
use:
  outputs: wax
  ticks: 3
  action:
    message: You snap off a lump of wax.
