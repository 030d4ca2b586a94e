name: Plate Stacks
description: >-
  Hull plate stands on edge in racks, sorted by thickness. Half the roofs on Icarus started here, and the
  other half have been ordered.
area: Breakers' Field
map_symbol: "%"
color: "89"
exits:
  north: 507
  south: 511
  west: 516
objects:
  - id: cargo_lander
  - id: cargo_lander
  - id: hull_section
  - name: racks
    description: >-
      One plate has a porthole in it, and in the porthole a small plastic hula dancer, still going.
    hidden: true
mobs:
  - hull_limpet
  - hull_limpet
  - hull_limpet
