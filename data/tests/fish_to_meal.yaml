name: A minnow is netted and cooked on a fire of one's own
character: {room: 14, quest_done: tutorial, skills: {cooking: 15}, items: [hand_net, firelighter, pine_log]}
steps:
  - send: fish
    check: {has_item: raw_minnow}
  - send: stop
  - apply: {teleport: 15}
    send: burn log
    check: {has_item: pine_log, not: true}
  - send: cook minnow
    check: {has_item: minnow}
