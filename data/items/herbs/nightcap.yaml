name: nightcap
description: A black-hooded stalk that takes in any sort of ray and gives nothing back.
value: 140
color: "47"
craft:
  type: clean
  level: 60
  xp: 43
  inputs: dirty_nightcap
  ticks: 4
