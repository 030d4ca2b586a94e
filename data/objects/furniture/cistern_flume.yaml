name: cistern flume
description: A trough of running water with a tray to sit on. {command}use{/} it to reach the Cistern.
color: "B4"
use:
  action:
    message: You arrive at the Cistern slightly ahead of the tray.
    teleport: 201
furniture:
  spot: flume
  craft:
    type: build
    level: 68
    xp: 415
    inputs: {cablewood_plank: 5, rubber_sheet: 2}
    tools: [hammer, saw]
    ticks: 30
