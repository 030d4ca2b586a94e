name: smoked eel
description: Sold by the metre and carried round the neck.
value: 96
food: {heal: 14}
craft:
  type: cook
  level: 45
  xp: 54
  inputs: [raw_eel, salt]
  station: smoker
  ticks: 7
  message: You salt the eel and smoke it.
