name: glowroot
description: A scrubbed tuber of about fifteen watts.
value: 300
color: "47"
craft:
  type: clean
  level: 80
  xp: 62
  inputs: dirty_glowroot
  ticks: 4
