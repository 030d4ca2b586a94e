name: glassleaf log
aliases: [logs]
description: Clear enough to count the rings from the side.
value: 290
color: "9F"
firemaking:
  level: 70
  xp: 100
  fire: fire
  burn_ticks: 240
  tool_type: firelighter
  ticks: 7
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
