name: Hull Course
obstacles: [davit_arm, hull_seam, broken_back, fin_row, air_trunk, yellow_slide]
lap_xp: 72
token: lap_token
token_chance: 4
token_quantity: 2
