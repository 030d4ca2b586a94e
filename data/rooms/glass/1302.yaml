name: Undertaker's Bank
description: >-
  The bank keeps a dugout here for people who would like their heirs to be themselves. The roof is a metre of
  wet sacking.
area: The Glass
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  north: 1301
objects:
  - bank_booth
  - charging_post
  - name: sacking
    aliases: [roof]
    description: A boy is employed to pour water on it. He is the best-paid person east of the Row.
    hidden: true
