name: spark rig
description: >-
  A cabinet with a hopper on top and a crackle inside. Carry scrap here and {command}identify{/} it for spark
  charges.
color: "E4"
rig: {level: 1, xp: 4, output: spark_charge, extra_every: 11}
