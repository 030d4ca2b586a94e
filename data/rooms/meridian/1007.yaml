name: Mechanics' Institute
description: >-
  Benches face a blackboard in what was the first-class lounge. Science is taught here on weekday evenings,
  from behind a sandbag.
area: Meridian Station
map_symbol: S
color: "27"
landmarks: [institute]
exits:
  north: 1018
  east: 1017
  west: 1006
objects:
  - deck_bench
  - name: blackboard
    description: >-
      Lesson one is POINT IT AWAY FROM YOU. Lesson two is a list of the people who missed lesson one.
    hidden: true
mobs:
  - lecturer
