name: birch log
aliases: [logs]
description: The bark peels off in sheets, and most local letters are written on it.
value: 10
color: "FE"
firemaking:
  level: 10
  xp: 17
  fire: fire
  burn_ticks: 120
  tool_type: firelighter
  ticks: 4
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
