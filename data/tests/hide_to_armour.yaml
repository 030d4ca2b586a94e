name: A hide is tanned and sewn into a hood
character: {room: 811, quest_done: tutorial, skills: {crafting: 2}, items: [rat_hide, needle, thread]}
steps:
  - send: craft leather
    check: {has_item: rat_leather}
  - send: craft hood
    check: {has_item: rat_hood}
  - send: wear hood
    check: {wearing: rat_hood}
