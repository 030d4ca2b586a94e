name: The tram runs from the market to Breakers' Field
character: {room: 21, quest_done: tutorial}
steps:
  - send: talk tram
    expect: fares
  - send: "3"
    check: {in_room: 502}
