name: A lap of the Roof Course ends where it began
character: {room: 728, skills: {agility: 99}, quest_done: tutorial}
steps:
  - send: balance
    check: {in_room: 729}
  - send: cross
    check: {in_room: 730}
  - send: vault
    check: {in_room: 731}
  - send: leap
    check: {in_room: 732}
  - send: crawl
    check: {in_room: 733}
  - send: slide
    check: {in_room: 728}
