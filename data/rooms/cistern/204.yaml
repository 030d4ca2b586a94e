name: Ferry Office
description: >-
  The ticket window now belongs to the bank. A slate lists the ferry as running late, and moss has grown
  over the slate.
area: The Cistern
map_symbol: "B"
color: "E2"
landmarks: [bank]
exits:
  north: 203
  east: 205
objects:
  - id: bank_booth
  - name: slate
    description: >-
      Under the moss: WE THANK YOU FOR YOUR PATIENCE. Under that, more recently: NO WET DEPOSITS.
    hidden: true
