name: sunspire log
aliases: [logs]
description: Silver-barked and warm right through. It gives off a little light when knocked.
value: 760
color: "DC"
firemaking:
  level: 90
  xp: 161
  fire: fire
  burn_ticks: 280
  tool_type: firelighter
  ticks: 8
  success: {base: 0.65, per_level: 0.02}
  leaves: ash
