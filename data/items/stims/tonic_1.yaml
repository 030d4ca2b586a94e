name: tonic (1)
description: The last dose, which is the thick one.
value: 5
color: "7A"
potion:
  heal: 4
  leaves: vial
