name: Spar Course
obstacles:
  - spar_sleeve
  - ratlines
  - long_gap
  - boom_strap
  - spare_feathers
  - return_line
lap_xp: 192
token: lap_token
token_chance: 3
token_quantity: 2-4
