name: Spotters' Dome
description: >-
  The tram spotters built this dome to see the numbers sooner. The Wrights have tilted its telescope up and
  left a logbook on a string.
area: Meridian Station
map_symbol: "#"
color: "6E"
landmarks: [observatory]
exits:
  west: 1029
objects:
  - wing_crank
  - spar_crank
  - telescope
  - name: logbook
    aliases: [log]
    description: >-
      Full wax cells on the worst spar, counted after each Noon. Three years ago, 2,400. Two years ago, 2,000.
      Last year, 1,600. This year's line is blank.
    hidden: true
