name: Arboretum Halt
description: >-
  The tram noses in through a tunnel that it keeps clipped to its own shape. Loggers wait on the platform with
  their backs to the wall.
area: The Arboretum
map_symbol: "="
color: "1C"
landmarks: [tram, arboretum]
exits:
  north: 407
  south: 403
  east: 401
  west: 404
objects:
  - id: tram
  - name: tunnel
    description: Every leaf on the inside has been cut off square, including some that were lizards.
    hidden: true
