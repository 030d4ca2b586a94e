name: Market Tram Stop
description: >-
  A strip of platform under a tin roof, with a charging post at one end. The timetable is enamel, and the
  tram keeps to it out of habit.
area: Central Market
map_symbol: "="
color: "2D"
landmarks: [tram]
exits:
  south: 4
  west: 20
objects:
  - id: tram
  - id: charging_post
  - name: timetable
    description: >-
      Every six minutes to Meridian Station, the Cistern, the Arboretum and Breakers' Field. Services to the
      House are shown as DELAYED.
    hidden: true
