name: pit tube
description: A message tube of unusual bore. {command}use{/} it to be delivered to the Diggings.
color: "B4"
use:
  action:
    message: There is a thump, a long breath, and the smell of the pit.
    teleport: 301
furniture:
  spot: tube
  craft:
    type: build
    level: 78
    xp: 495
    inputs: {glassleaf_plank: 5, gyro: 1}
    tools: [hammer, saw]
    ticks: 30
