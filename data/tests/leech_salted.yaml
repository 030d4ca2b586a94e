name: A leech takes salt to finish, and a Pest Office desk gives contracts
seed: 1
character:
  room: 907
  skills: {attack: 50, strength: 50, defense: 50, hitpoints: 50, assassin: 5}
  quest_done: [tutorial]
steps:
  - send: get salt
    check: {has_item: {salt: 3}}
  - send: attack leech
    check: {all_of: [{has_item: {salt: 2}}, {has_item: {salt: 3}, not: true}]}
  - wait: 20
  - apply: {teleport: 1014}
    send: [contract, "1"]
    expect: kill
