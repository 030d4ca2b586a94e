name: frostlarch plank
description: The grain is too fine to see. Butter keeps on it indefinitely.
value: 750
color: "6E"
craft:
  type: build
  level: 80
  xp: 112
  inputs: frostlarch_log
  station: sawmill
  ticks: 8
  message: You saw the log into a frostlarch plank.
