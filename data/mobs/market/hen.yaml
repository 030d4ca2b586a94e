name: hen
aliases: [chicken]
description: Brown, busy and bred for low gravity. It still expects more from a jump than it gets.
hitpoints: 3
attack: 1
strength: 1
defense: 1
attack_type: stab
attack_verbs: [pecks]
respawn_ticks: 20
always_drops: [raw_chicken, {item: feather, quantity: 5-15}]
