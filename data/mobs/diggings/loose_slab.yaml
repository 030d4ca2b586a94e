name: loose flake
description: >-
  A tonne of roof that is nearly ready. It is best brought down from a distance, with a shot or a mod. Type
  {command}work flake{/}.
kind: task
hitpoints: 60
attack: 1
strength: 1
defense: 28
stats: {stab_defense: 40, slash_defense: 70, crush_defense: 40, ranged_defense: -20, science_defense: -20}
respawn_ticks: 25
death_message: The flake lets go and lands where nobody is, for once.
task:
  requirements: {mining: 30}
  xp: {ranged: 170, mining: 90}
  pay: 55-80
drops:
  - {table: ores_mid, weight: 3}
  - {table: gems_mid, weight: 1}
  - {nothing: true, weight: 6}
