name: caked lime
description: >-
  A heap of lime, set hard. Broken into the ditch, it will sweeten a day's flow. Type {command}work{/} to
  start.
kind: task
hitpoints: 42
defense: 20
science: 15
stats: {defense: 35, crush_defense: -45}
respawn_ticks: 15
death_message: The ditch froths, sighs and turns the colour of milk.
task: {requirements: {strength: 30}, xp: {strength: 126, pharmacy: 84}, pay: 99-145}
