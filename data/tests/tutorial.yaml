name: A newcomer follows the tutorial to the letter
steps:
  - send: [west, west]
    check: {quest_stage: {tutorial: pickaxe}}
  - send: get pickaxe
    check: {quest_stage: {tutorial: copper}}
  - send: mine copper
    check: {has_item: copper_ore}
  - send: mine copper
    check: {has_item: {copper_ore: 2}}
  - send: mine copper
    check: {quest_stage: {tutorial: tin}}
  - send: mine tin
    check: {has_item: tin_ore}
  - send: mine tin
    check: {quest_stage: {tutorial: furnace}, skills: {mining: 2}}
  - send: [east, east, south, east]
    check: {quest_stage: {tutorial: smelt}}
  - send: smelt bronze
    check: {quest_stage: {tutorial: smith}}
  - send: east
    check: {in_room: 19}
  - send: smith dagger
    check: {quest_stage: {tutorial: wield}}
  - send: wield dagger
    check: {quest_stage: {tutorial: alley}}
  - send: [west, west, south]
    check: {quest_stage: {tutorial: fight}}
  - send: attack rat
    check: {quest_stage: {tutorial: lab}}
  - send: get all
    check: {has_item: burnt_fuse}
  - send: [north, north, east, east]
    check: {quest_stage: {tutorial: hack}}
  - wait: 16
  - send: jack
    expect: Node
  - win_hack: true
    check: {quest_stage: {tutorial: porter}}
  - send: [west, west]
    check: {in_room: 1}
  - send: talk porter
    expect: clipboard
  - send: "1"
    check: {quest_done: tutorial, has_item: guest_lanyard}
  # Credits could be farmed with new characters. The rat drops a few at most.
  - check: {min_credits: 20, not: true}
  - apply: {teleport: 14}
    send: [get net, fish]
    check: {has_item: raw_minnow}
  - send: [west, get axe, chop]
    check: {has_item: pine_log}
