name: cablewood log
aliases: [logs]
description: The grain is laid up in strands like rope, and frays at the cut ends.
value: 175
color: "8A"
firemaking:
  level: 60
  xp: 83
  fire: fire
  burn_ticks: 220
  tool_type: firelighter
  ticks: 7
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
