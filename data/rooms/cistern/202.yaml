name: Waterside Halt
description: >-
  The tram stops on a trestle over the shallows. Passengers fish through the gaps in the platform and
  sometimes let a tram go by.
area: The Cistern
map_symbol: "="
color: "2D"
landmarks: [tram, cistern]
exits:
  south: 205
  east: 201
  west: 203
objects:
  - id: tram
  - name: trestle
    aliases: [platform]
    description: >-
      Notches along the edge record the best catches. One is two metres from the rest and has been crossed
      out by a different knife.
    hidden: true
