name: cedar log
aliases: [logs]
description: Grown to line the directors' wardrobes. It still smells of being well off.
value: 62
color: "A7"
firemaking:
  level: 40
  xp: 48
  fire: fire
  burn_ticks: 180
  tool_type: firelighter
  ticks: 6
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
