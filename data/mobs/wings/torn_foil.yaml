name: torn foil
description: >-
  A rip in the wing the length of a street, to be sewn up with wire. Type {command}work{/} to start.
kind: task
hitpoints: 87
defense: 50
science: 37
stats: {defense: 57, stab_defense: -67}
respawn_ticks: 15
death_message: The last stitch goes in. Far below, a street is in shade again.
task: {requirements: {strength: 75}, xp: {strength: 261, crafting: 239}, pay: 451-656}
