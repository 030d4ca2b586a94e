name: Canopy Course
obstacles: [hanging_creeper, thin_end, three_ropes, swinging_boom, roof_bolts, pram_wheel]
lap_xp: 112
token: lap_token
token_chance: 3
token_quantity: 2
