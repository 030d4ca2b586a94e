name: rat
hitpoints: 3
respawn_ticks: 100000
drops: [{item: rat_tail}]
