name: defense stim (1)
description: A last dose, best loosened with a nail.
value: 14
color: "7A"
potion:
  boosts: {defense: 3}
  boost_percent: 10
  leaves: vial
