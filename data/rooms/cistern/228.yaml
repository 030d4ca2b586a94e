name: Valve Platform
description: >-
  A steel deck on top of the Pump House, crowded with red wheels. The mains set off east from here, wet and
  round.
area: The Cistern
map_symbol: "^"
color: "75"
exits:
  south: 233
  east: 229
  down: 206
objects:
  - id: valve_stems
  - id: bleed_wheel
  - id: inlet_wheel
  - id: outlet_wheel
  - name: wheels
    description: >-
      Lap times are scratched on the largest. The best is followed by a small cross and the word WORTH IT.
    hidden: true
