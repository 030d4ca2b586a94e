name: The Apron
description: >-
  Baggage trains wander the concrete with nothing to carry. A red ship lies to the south, and a liner blocks
  out the west.
area: Breakers' Field
map_symbol: "+"
color: "89"
exits:
  north: 514
  south: 516
  east: 507
  west: 519
objects:
  - id: luggage_locker
  - name: concrete
    description: A yellow box is marked WAIT HERE TO BE MET. The paint inside it is worn right through.
    hidden: true
mobs:
  - baggage_train
  - baggage_train
  - {id: baggage_train, wander_rooms: [513, 507], wander_interval: 60}
