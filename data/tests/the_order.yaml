name: The Order, played to its end
seed: 1
character:
  room: 1031
  skills: {attack: 99, strength: 99, defense: 99, hitpoints: 99, science: 99, technology: 99, hacking: 40}
  quest_done: [tutorial, the_drip, the_rogue]
steps:
  - send: [talk table, "1", "1"]
    check: {quest_stage: {the_order: warrant}}
  - apply: {teleport: 1204}
    send: [talk registrar, "1", "1", "2", "2"]
    check: {quest_stage: {the_order: records}}
  - apply: {teleport: 1220}
    send: look index
    check: {quest_stage: {the_order: release}}
  - apply: {teleport: 1230}
    send: jack
    wait: 3
  - win_hack: true
    check: {quest_stage: {the_order: locker}}
  - send: west
    check: {in_room: 1229}
  - send: pull first locker
    expect: dye pack
  - send: pull third locker
    check: {has_item: signed_order}
  - apply: {teleport: 1031}
    send: [talk table, "1", "1"]
    check: {quest_done: the_order}
