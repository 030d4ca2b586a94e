name: stick of charcoal
description: Wood with everything taken out but the fire. It will stand in for carbon ore in steel.
value: 7
craft:
  type: craft
  level: 5
  xp: 13.5
  inputs: pine_log
  station: kiln
  ticks: 4
  message: You char the log down to a stick of charcoal.
