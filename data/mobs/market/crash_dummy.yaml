name: crash dummy
description: >-
  It has been let down from the gantry to be hit. It was built to be hit by a shuttle, and bears no grudge.
kind: task
hitpoints: 8
respawn_ticks: 6
death_message: The dummy's head comes off. The yard master puts it back.
task:
  xp: {attack: 10, strength: 10, defense: 10}
