name: Compact Bank
description: >-
  The bank is a row of luggage lockers behind a counter made from an airlock door. Nothing left here has
  ever gone missing, a fact the tellers find a little dull.
area: Central Market
map_symbol: "B"
color: "E2"
landmarks: [bank]
exits:
  north: 21
  south: 6
  east: 17
  west: 2
objects:
  - id: bank_booth
  - name: lockers
    description: >-
      Pneumatic tubes run from the back of each one into the floor. Whatever you leave can be had at any
      branch, slightly warm.
    hidden: true
  - name: counter
    aliases: [door]
    description: >-
      It still says DO NOT OPEN WHILE RED LIGHT SHOWS. The red light is used to call the next customer.
    hidden: true
