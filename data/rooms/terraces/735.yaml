name: Bin Alley
description: >-
  The Terraces put out their rubbish here, wrapped. Foxes of a sort go through it, and so does the rest of
  Icarus.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  north: 734
  west: 706
objects:
  - id: scrap_heap
  - name: rubbish
    description: >-
      A toaster, thrown away because it was last year's. It was last year's in the year of the Outage too.
    hidden: true
mobs:
  - bin_fox
  - bin_fox
  - bin_fox
