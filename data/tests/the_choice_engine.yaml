name: The Choice, ended with the engine
character:
  room: 1427
  skills: {hitpoints: 75}
  quest_done: [tutorial, the_drip, the_rogue, the_order, the_refusal]
  quest_stage: {the_choice: choose}
steps:
  - send: [talk firing desk, "1"]
    check: {all_of: [{quest_done: the_choice}, {player_flag: ending, value: engine}]}
