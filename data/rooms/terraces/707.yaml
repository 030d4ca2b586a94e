name: Third Terrace
description: >-
  A bandstand marks the middle of the district and of society. A crack wide enough to post a letter in runs
  across the paving and up the hill.
area: The Terraces
map_symbol: "+"
color: "FA"
landmarks: [terraces]
exits:
  north: 713
  south: 704
  east: 708
  west: 710
objects:
  - name: crack
    description: >-
      It runs under every house on the north wall. A surveyor's mark beside it is dated the Monday before
      the Outage.
    hidden: true
  - name: bandstand
    description: The band has parts for a march, but only the second trombone's. They all play that.
    hidden: true
mobs:
  - resident
  - resident
