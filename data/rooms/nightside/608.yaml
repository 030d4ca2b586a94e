name: The Dens
description: >-
  A row of bus shelters has drifted over, leaving a hole at each end. The bears have been waiting all this
  time for a spring to wake up in, and are short-tempered.
area: Nightside
map_symbol: "x"
color: "99"
exits:
  north: 609
  south: 618
  east: 607
objects:
  - name: shelters
    description: Steam rises from them in slow puffs. The timetable inside says SUMMER SERVICE.
    hidden: true
mobs:
  - snow_bear
  - snow_bear
  - snow_bear
