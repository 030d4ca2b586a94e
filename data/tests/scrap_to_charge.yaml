name: Scrap is pulled from a heap and identified at a rig
character: {room: 22, quest_done: tutorial}
steps:
  - send: scavenge
    check: {has_item: rusty_scrap}
  - send: stop
  - apply: {teleport: 26}
    send: identify
    check: {has_item: spark_charge}
