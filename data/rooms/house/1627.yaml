name: Boardroom
description: >-
  Twelve chairs stand round a table, and eleven have been pushed back in a hurry. A baize door leads west and
  double doors east.
area: The House
map_symbol: "#"
color: "FF"
exits:
  south: 1619
  east: 1631
  west:
    room: 1628
    condition: {quest_reached: {the_refusal: pantry}}
    blocked_message: The baize door has no handle. The Steward is called from the Bell Passage, downstairs.
objects:
  - name: minutes
    aliases: [table]
    description: >-
      Item 1, the burn. For: the Chair. Against: not recorded, the Chair having moved on to item 2.
    hidden: true
