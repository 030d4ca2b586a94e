name: Claim Jumpers' Cut
description: >-
  An unofficial tunnel, low and crooked, comes in at the back of the nickel. Bedrolls and a tripwire show
  that it is occupied.
area: The Diggings
map_symbol: "x"
color: "83"
exits:
  south: 321
  west: 314
objects:
  - name: tripwire
    aliases: [bedrolls]
    description: The wire leads to a tin of bolts. The tin is labelled ALARM, in case of confusion.
    hidden: true
mobs:
  - claim_jumper
  - claim_jumper
  - claim_jumper
