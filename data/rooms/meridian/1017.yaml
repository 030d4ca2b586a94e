name: Test Cell
description: >-
  The Institute tries out its repairs in a room lined with tram doors. Some of the repairs have declined to be
  switched off.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  west: 1007
objects:
  - name: doors
    aliases: [lining]
    description: >-
      The scorch marks have been ringed and graded. One in the shape of a student got a distinction.
    hidden: true
mobs:
  - prototype
  - prototype
