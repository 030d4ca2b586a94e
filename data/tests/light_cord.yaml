name: The arcade's lights, on and off
seed: 1
character: {room: 6, quest_done: [tutorial]}
steps:
  - send: [pull cord, look]
    expect: lit bulbs
  - send: pull cord
    check: {flag: arcade_lit, not: true}
