name: scrap rat
description: A rat as long as your forearm, with copper-stained teeth and a cheek full of something it stole.
color: "89"
hitpoints: 3
attack: 1
strength: 1
defense: 1
attack_type: stab
attack_verbs: [bites, nips, scratches]
respawn_ticks: 20
always_drops: [burnt_fuse]
drops:
  - {item: wire, weight: 4, quantity: 2}
  - {item: credits, weight: 3, quantity: 2-6}
  - {item: raw_rat_meat, weight: 3}
  - {item: rat_hide, weight: 3}
