name: grease wall
description: A curtain of old fat, closing the tunnel. It needs carving. Type {command}work{/} to start.
kind: task
hitpoints: 32
defense: 13
science: 10
stats: {defense: 30, slash_defense: -40}
respawn_ticks: 15
death_message: The grease comes down in one long rasher.
task: {requirements: {strength: 20}, xp: {strength: 96, cooking: 59}, pay: 56-81}
