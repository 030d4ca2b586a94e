name: rat
hitpoints: 1
respawn_ticks: 100000
drops: [{item: rat_tail}]
