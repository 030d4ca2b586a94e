name: spark deck
description: A doorbell and six keys in a rat-skin wallet. Wielded, it lets you {command}autotrigger{/} a mod.
value: 67
color: "E4"
equip_slot: weapon
weapon_type: deck
attack_type: science
speed: 5
stats: {science_attack: 8, science_defense: 1}
craft:
  type: craft
  level: 5
  xp: 34
  inputs: {rat_leather: 1, spark_charge: 10, wire: 4}
  tools: soldering_iron
  station: deck_bench
  ticks: 10
