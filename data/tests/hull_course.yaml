name: A lap of the Hull Course ends where it began
character: {room: 525, skills: {agility: 99}, quest_done: tutorial}
steps:
  - send: swing
    check: {in_room: 526}
  - send: balance
    check: {in_room: 527}
  - send: leap
    check: {in_room: 528}
  - send: vault
    check: {in_room: 529}
  - send: crawl
    check: {in_room: 530}
  - send: slide
    check: {in_room: 525}
