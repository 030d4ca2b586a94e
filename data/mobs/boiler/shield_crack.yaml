name: shield gap
description: >-
  A gap in the shielding, to be packed with lead bricks and beaten flat. Type {command}work{/} to start.
kind: task
hitpoints: 77
defense: 43
science: 32
stats: {defense: 52, crush_defense: -62}
respawn_ticks: 15
death_message: The blade of light narrows and goes out.
task: {requirements: {strength: 65}, xp: {strength: 231, construction: 199}, pay: 351-511}
