name: alder log
aliases: [logs]
description: Cut white, it turns orange within the hour. It does not rot in the wet.
value: 20
color: "AD"
firemaking:
  level: 20
  xp: 26.5
  fire: fire
  burn_ticks: 140
  tool_type: firelighter
  ticks: 5
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
