name: sootwort
description: Surprisingly, it is green. It soaks up foul air and stiffens the arms.
value: 12
color: "47"
craft:
  type: clean
  level: 10
  xp: 7.5
  inputs: dirty_sootwort
  ticks: 2
