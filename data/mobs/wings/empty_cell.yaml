name: empty wax cell
description: A six-sided pit, waiting to have wax pounded into it. Type {command}work{/} to start.
kind: task
hitpoints: 97
defense: 56
science: 42
stats: {defense: 62, crush_defense: -72}
respawn_ticks: 15
death_message: The cell is capped. That is about four seconds more for everybody.
task: {requirements: {strength: 85}, xp: {strength: 291, construction: 283}, pay: 563-820}
