name: mushroom bed
description: White caps shoulder up out of something soft. {command}use{/} the bed to pick one.
color: "6B"
use:
  outputs: mushroom
  ticks: 3
  action:
    message: The stalk comes away with a squeak.
