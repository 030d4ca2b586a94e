name: A lap of the Canopy Course ends where it began
character: {room: 425, skills: {agility: 99}, quest_done: tutorial}
steps:
  - send: swing
    check: {in_room: 426}
  - send: balance
    check: {in_room: 427}
  - send: cross
    check: {in_room: 428}
  - send: leap
    check: {in_room: 429}
  - send: climb
    check: {in_room: 430}
  - send: slide
    check: {in_room: 425}
