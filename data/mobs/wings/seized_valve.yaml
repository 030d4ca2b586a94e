name: seized valve
description: >-
  Part 4471, welded shut by the cold. It responds to a mod better than to a hammer. Type {command}work{/} to
  start.
kind: task
hitpoints: 102
defense: 60
science: 45
stats: {defense: 65, science_defense: -75}
respawn_ticks: 15
death_message: The valve turns over, and wax creeps along the line.
task: {requirements: {strength: 90}, xp: {strength: 306, technology: 306}, pay: 624-908}
