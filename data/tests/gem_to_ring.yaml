name: A gem is cut and set in a ring
character: {room: 819, quest_done: tutorial, skills: {crafting: 25}, items: [uncut_opal, silver_bar]}
steps:
  - send: craft opal
    check: {has_item: opal}
  - apply: {teleport: 803}
    send: craft ring
    check: {has_item: opal_ring}
