name: Survey Camp
description: >-
  A tent and a tripod stand exactly as they were left, except for the round hole through the tent. Survey
  drones still circle, measuring intruders.
area: The Diggings
map_symbol: "x"
color: "83"
exits:
  north: 329
  east: 331
objects:
  - id: lunch_tin
  - name: tripod
    aliases: [tent]
    description: >-
      The last page of the field book: Unit 90 not answering recall. Have gone to have a word with it.
    hidden: true
mobs:
  - survey_drone
  - survey_drone
  - survey_drone
