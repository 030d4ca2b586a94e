name: Roof Course
obstacles: [tin_ridge, steel_hawser, chimney_stack, skylight_gap, loft_crawlway, grocers_slope]
lap_xp: 24
token: lap_token
token_chance: 4
token_quantity: 1
