name: A lap of the Spar Course ends where it began
character: {room: 1503, skills: {agility: 99}, quest_done: [tutorial]}
steps:
  - send: crawl
    check: {in_room: 1525}
  - send: climb
    check: {in_room: 1526}
  - send: leap
    check: {in_room: 1527}
  - send: swing
    check: {in_room: 1528}
  - send: squeeze
    check: {in_room: 1508}
  - send: slide
    check: {in_room: 1503}
