name: The goat answers to her name, and Nan hears the truth
character: {room: 13, quest_done: tutorial}
steps:
  - send: talk nan
    expect: sympathy
  - send: "1"
    check: {quest_stage: {lost_goat: common}}
  - send: [west, west, west, west, west, north]
    check: {in_room: 109}
  - send: look collar
    check: {quest_stage: {lost_goat: bark}}
  - send: [west, north, west]
    check: {in_room: 112}
  - send: look tracks
    check: {quest_stage: {lost_goat: call}}
  - send: [west, north]
    check: {in_room: 129}
  - send: say here, Daisy
    expect: chewing
    check: {quest_stage: {lost_goat: call}}
  - send: say Nothing!
    check: {quest_stage: {lost_goat: report}}
  - apply: {teleport: 13}
  - send: talk nan
    expect: Well?
  - send: "1"
    check: {quest_done: lost_goat, player_flag: goat_went_home, min_credits: 60}
