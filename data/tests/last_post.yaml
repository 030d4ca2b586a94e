name: The three items are franked and delivered
character: {room: 517, skills: {hacking: 20}, quest_done: tutorial}
steps:
  - send: talk postmaster
    expect: running late
  - send: "1"
    check: {quest_stage: {last_post: frank}}
  - send: south
    check: {in_room: 518}
  - send: jack
    expect: digits
  - win_hack: true
    check: {quest_stage: {last_post: bag}}
  - send: north
    check: {in_room: 517}
  - send: talk postmaster
    expect: running late
  - send: "1"
    check: {has_item: mailbag}
  - apply: {teleport: 502}
  - send: use mailbag on slot
    check: {player_flag: post_suitcase}
  - apply: {teleport: 132}
  - send: use mailbag on flap
    check: {player_flag: post_adeyemi}
  - apply: {teleport: 711}
  - send: talk harold
    expect: love
  - send: "1"
    expect: Enid
  - send: "1"
    check: {quest_stage: {last_post: report}}
  - apply: {teleport: 517}
  - send: talk postmaster
    expect: signatures
  - send: "1"
    check: {quest_done: last_post, has_item: postal_cap}
