name: Weather Room
description: >-
  Three long levers stand in a signal frame, wired to the glass cell next door. From here a botanist could
  give a seed any climate that the company owned.
area: The Arboretum
map_symbol: "&"
color: "1C"
landmarks: [weather]
exits:
  north: 431
  south: 407
  east: 415
  west: 413
objects:
  - id: heat_lever
  - id: light_lever
  - id: rain_lever
  - id: weather_dials
  - name: frame
    aliases: [card]
    description: >-
      A card is tied to the frame: PULL HEAT, PULL LIGHT or PULL RAIN to change one. LOOK AT THE DIALS before
      you blame the seed.
    hidden: true
