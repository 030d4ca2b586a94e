name: frostlarch log
aliases: [logs]
description: Two centuries of growth in the dark, and as thick as an arm.
value: 470
color: "6E"
firemaking:
  level: 80
  xp: 136
  fire: fire
  burn_ticks: 260
  tool_type: firelighter
  ticks: 8
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
