name: Lift Foot
description: >-
  A ribbon as wide as a door goes straight up through the roof, and keeps going. The car that climbs it to the
  Wings has one seat and a bucket.
area: Meridian Station
map_symbol: L
color: "FF"
landmarks: [lift]
exits:
  west: 1011
  up: 1501
objects:
  - name: notice
    aliases: [ribbon]
    description: >-
      The Wrights have wired a notice to the gate. NO AIR PAST THE SUITING ROOM. SUITS SOLD AT THE TOP. YES,
      WE KNOW.
    hidden: true
