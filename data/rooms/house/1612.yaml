name: Bell Passage
description: >-
  A stone corridor runs behind the good rooms. Three bell pulls hang by a painted board, for staff who need to
  reach the Steward.
area: The House
map_symbol: "#"
color: "FF"
landmarks: [bells]
exits:
  north: 1616
  east: 1609
  west: 1613
objects:
  - bathroom_bell
  - dining_bell
  - boardroom_bell
  - name: board
    description: >-
      TO CALL THE STEWARD, RING THE ROOMS IN THE ORDER OF THE CHAIR'S DAY. A maid has pencilled below: She
      never dines until she has seen the board, and never sees the board until she has had her bath.
    hidden: true
