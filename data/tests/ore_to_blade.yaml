name: Ore is mined, smelted and smithed into a sword
character: {room: 303, quest_done: tutorial, skills: {mining: 10, smithing: 23, attack: 20, hitpoints: 60, defense: 60}, items: {iron_pickaxe: 1, carbon_ore: 2}}
steps:
  - send: mine iron
    check: {has_item: iron_ore}
  - send: stop
  - apply: {teleport: 803, give_item: iron_ore}
    send: smelt 2 steel bar
    check: {has_item: {steel_bar: 2}}
  - apply: {teleport: 809}
    send: smith steel sword
    check: {has_item: steel_sword}
  - send: wield sword
    check: {wearing: steel_sword}
