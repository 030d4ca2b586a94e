name: The works wagon and the tram meet at Meridian
character: {room: 807, quest_done: [tutorial]}
steps:
  - send: [talk wagon, "1"]
    check: {in_room: 1009}
  - send: [talk tram, "1"]
    check: {in_room: 21}
