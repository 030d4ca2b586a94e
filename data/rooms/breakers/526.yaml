name: The Spine
description: >-
  A ridge one boot wide runs along the top of the ship. The hull falls away on both sides, polished by those
  who went before.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  east: 527
  west: 525
objects:
  - id: hull_seam
  - name: hull
    description: The long scratches come in sets of ten.
    hidden: true
