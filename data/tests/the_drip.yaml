name: The Drip, played to its end
seed: 1
character: {room: 833, quest_done: [tutorial]}
steps:
  - send: [talk orr, "1", "1"]
    check: {quest_stage: {the_drip: sample}}
  - apply: {teleport: 1029}
    send: use gutter
    check: {quest_stage: {the_drip: melt}}
  - apply: {teleport: 803}
    send: use lump on hot plate
    check: {quest_stage: {the_drip: sight}}
  - apply: {teleport: 1030}
    send: use telescope
    expect: Silver foil
  - send: [pull wing crank, pull spar crank, pull spar crank]
    expect: spar 9
  - send: use telescope
    check: {quest_stage: {the_drip: count}}
  - apply: {teleport: 833}
    send: [talk orr, "1", "1"]
    expect: Show your working
  - send: ["1", "2", "1"]
    check: {all_of: [{quest_done: the_drip}, {player_flag: drip_told, value: market}]}
