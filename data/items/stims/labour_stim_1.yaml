name: labour stim (1)
description: The dose known as overtime.
value: 37
color: "7A"
potion:
  boosts: {mining: 3, woodcutting: 3, fishing: 3, scavenging: 3}
  leaves: vial
