name: penned sheep
description: Somewhere in that fleece is a sheep. With shears, {command}use{/} it for wool.
color: "6B"
use:
  outputs: wool
  ticks: 3
  action:
    message: You clip off an armful. It makes no visible difference.
  condition: {has_item: shears}
  blocked_message: You need shears, which any smith can make from a bronze bar.
