name: tonic (2)
description: Two doses, with the starch settling out.
value: 10
color: "7A"
potion:
  heal: 4
  leaves: tonic_1
