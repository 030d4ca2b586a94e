name: Feed Pumps
description: >-
  Three pumps work in turn, nodding. The machines that oil them have had no relief since the Outage and resent
  callers.
area: The Boiler
map_symbol: x
color: "83"
exits:
  east: 1408
  west: 1404
objects:
  - name: pumps
    description: Faith, Hope and Standby.
    hidden: true
mobs:
  - oiler
  - oiler
