name: Logs are sawn into a stool and a kitchen
character:
  room: 815
  quest_done: tutorial
  skills: {construction: 6}
  items: {pine_log: 6, brick: 6, nails: 10, hammer: 1, saw: 1}
steps:
  - send: build all pine plank
    check: {has_item: {pine_plank: 6}}
  - apply: {teleport: 703}
    send: [up, north]
    check: {in_room: 1701}
  - send: build stool
    check: {has_item: {pine_plank: 5}, not: true}
  - send: build kitchen
    expect: is open
  - send: [west, build hearth]
    check: {in_room: 1702, all_of: [{has_item: brick, not: true}]}
