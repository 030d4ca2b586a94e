name: The Stove
description: >-
  An inn has been built round a stove, and then another inn round that one. The bank has the seat nearest the
  fire.
area: Nightside
map_symbol: "B"
color: "99"
landmarks: [bank, stove]
exits:
  north: 603
  south: 601
objects:
  - name: inn
    aliases: [seat]
    description: >-
      Places are by seniority. The oldest regular has not been seen to move since spring, and is basted
      occasionally.
    hidden: true
