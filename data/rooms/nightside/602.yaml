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
  - id: ice_slide_out
  - id: service_duct_back
  - id: bank_booth
  - id: range
  - id: log_copy
  - name: inn
    aliases: [seat]
    description: >-
      Places are by seniority. The oldest regular has not been seen to move since spring, and is basted
      occasionally.
    hidden: true
mobs:
  - innkeeper
