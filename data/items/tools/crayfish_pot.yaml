name: crayfish pot
description: A wastepaper basket with a funnel in it. Crayfish cannot resist an office.
value: 20
tool_type: pot
tool_speed: 4.4
craft:
  type: craft
  level: 18
  xp: 18.5
  inputs: {wire: 8}
  ticks: 4
