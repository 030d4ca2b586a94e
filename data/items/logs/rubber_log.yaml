name: rubber log
aliases: [logs]
description: Dropped on its end, it comes part of the way back.
value: 36
color: "90"
firemaking:
  level: 30
  xp: 33
  fire: fire
  burn_ticks: 160
  tool_type: firelighter
  ticks: 5
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
