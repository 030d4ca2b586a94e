name: Breakers' Halt
description: >-
  The tram ends its run in the arrivals hall, of which the floor remains. A luggage belt goes round with one
  suitcase on it.
area: Breakers' Field
map_symbol: "="
color: "89"
landmarks: [tram, breakers]
exits:
  north: 503
  south: 505
  east: 501
  west: 507
objects:
  - id: tram
  - id: claim_slot
  - name: suitcase
    aliases: [belt]
    description: >-
      Everything else on the Field has been stripped to the rivets. It is felt that somebody may still come
      for this.
    hidden: true
