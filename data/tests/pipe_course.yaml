name: A lap of the Pipe Course ends where it began
character: {room: 228, skills: {agility: 99}, quest_done: tutorial}
steps:
  - send: climb
    check: {in_room: 229}
  - send: balance
    check: {in_room: 230}
  - send: swing
    check: {in_room: 231}
  - send: duck
    check: {in_room: 232}
  - send: hop
    check: {in_room: 233}
  - send: slide
    check: {in_room: 228}
