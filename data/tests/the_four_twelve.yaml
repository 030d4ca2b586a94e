name: The 4:12, played to its end
seed: 1
character: {room: 1028, quest_done: [tutorial]}
steps:
  - send: [talk pell, "1", "1"]
    check: {quest_stage: {the_four_twelve: loop}}
  - send: [down, east, east]
    check: {quest_stage: {the_four_twelve: levers}}
  - send: [west, west]
    check: {in_room: 1026}
  - send: pull crossover lever
    expect: will not move
  - send: [pull tunnel lever, pull siding lever, pull crossover lever, pull siding lever]
    check: {quest_stage: {the_four_twelve: arrival}}
  - apply: {teleport: 1010}
    send: [talk conductor, "1"]
    check: {quest_done: the_four_twelve}
  - send: [talk conductor, "1"]
    check: {in_room: 721}
