name: flax field
description: Waist-high stalks with blue flowers. With a sickle, {command}use{/} it to cut some.
color: "6B"
use:
  outputs: flax
  ticks: 3
  action:
    message: You cut a hank of flax.
  condition: {has_item: sickle}
  blocked_message: You need a sickle, which any smith can make from a bronze bar.
