name: A wrong combination stings, and the survey goes to the widow
character: {room: 714, skills: {thieving: 40}, quest_done: tutorial}
steps:
  - send: talk kesh
    expect: surveyed
  - send: "1"
    check: {quest_stage: {item_212: card}}
  - send: [north, east]
    check: {in_room: 724}
  - send: pickpocket auditor
    check: {quest_stage: {item_212: safe}}
  - send: talk dial
    expect: First number
  - send: "1"
    expect: Second number
  - send: "2"
    expect: Third number
  - send: "1"
    expect: current
    check: {quest_stage: {item_212: safe}}
  - send: talk dial
    expect: First number
  - send: "3"
    expect: Second number
  - send: "2"
    expect: Third number
  - send: "1"
    check: {has_item: crack_survey}
  - send: [west, south]
    check: {in_room: 714}
  - send: talk kesh
    expect: surveyed
  - send: "1"
    check: {quest_done: item_212, has_item: fine_lockpick}
