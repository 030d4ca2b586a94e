name: bait bed
description: A square of wet carpet on the mud. {command}use{/} it to see what is underneath.
color: "6B"
use:
  outputs: {bait: 5}
  ticks: 5
  action:
    message: You lift the carpet and grab the slow ones.
