name: Pipe Course
obstacles: [valve_stems, thumping_main, flush_handle, water_jet, ballcocks, green_chute]
lap_xp: 45
token: lap_token
token_chance: 4
token_quantity: 1
