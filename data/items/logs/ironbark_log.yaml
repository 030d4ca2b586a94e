name: ironbark log
aliases: [logs]
description: The tree draws metal from the soil. This piece will hold a fridge magnet.
value: 105
color: "83"
firemaking:
  level: 50
  xp: 59
  fire: fire
  burn_ticks: 200
  tool_type: firelighter
  ticks: 6
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
