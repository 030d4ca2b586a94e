name: frosted panel
description: >-
  A radiator with a coat on. It wants scraping with an edge, or thawing with a mod. Type {command}work
  panel{/}.
kind: task
hitpoints: 110
attack: 1
strength: 1
defense: 58
stats: {stab_defense: 60, slash_defense: -20, crush_defense: 70, ranged_defense: 90, science_defense: -20}
respawn_ticks: 20
death_message: The panel comes up black. That leaves 8,999.
task:
  requirements: {scavenging: 50}
  xp: {attack: 340, scavenging: 180}
  pay: 150-210
drops:
  - {table: parts_high, weight: 1}
  - {nothing: true, weight: 7}
