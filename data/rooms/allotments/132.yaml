name: Hen Run
description: Hens scratch round a row of mail lockers, one to a door. The flag goes up when there is an egg.
area: The Allotments
map_symbol: ","
color: "6B"
exits:
  east: 102
  west: 131
objects:
  - id: locker_flap
  - id: nest_box
  - name: lockers
    description: Number 14 contains a hen, an egg, and a final demand addressed to a Mr Adeyemi.
    hidden: true
mobs:
  - hen
  - hen
  - hen
  - hen
