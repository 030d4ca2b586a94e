name: pine log
aliases: [logs]
description: Sticky, knotty and bent by the draught. It burns, saws or whittles into a first bow.
value: 4
color: "6B"
firemaking:
  level: 1
  xp: 13
  fire: fire
  burn_ticks: 100
  tool_type: firelighter
  ticks: 4
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
