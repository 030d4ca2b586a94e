name: Platform One
description: >-
  Every working line on Icarus ends at these buffers. The edge is painted with a warning about a gap, which
  has since widened.
area: Meridian Station
map_symbol: "="
color: "2D"
landmarks: [tram]
exits:
  north: 1012
  east: 1008
  west: 1021
objects:
  - tram
  - works_tram
  - name: gap
    description: There is a plank across it now, and a man who charges nothing but likes to be thanked.
    hidden: true
