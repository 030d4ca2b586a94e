name: Old Ninety is halted and told that that will do
character:
  room: 309
  skills: {hacking: 20, attack: 99, strength: 99, defense: 99, hitpoints: 99}
  items: wire
  equipment: [pinion_maul, pinion_helm, pinion_cuirass, pinion_greaves]
  quest_done: [tutorial, knocker]
steps:
  - send: talk brack
    expect: recognises
  - send: "1"
    check: {quest_stage: {old_ninety: words}}
  - apply: {teleport: 330}
  - send: look lunch tin
    check: {quest_stage: {old_ninety: relay}}
  - send: east
    check: {in_room: 331}
  - send: jack
    expect: digits
  - win_hack: true
    check: {quest_stage: {old_ninety: speaker}}
  - send: south
    check: {in_room: 332}
  - send: use wire on speaker
    check: {quest_stage: {old_ninety: fight}}
  - send: attack ninety
    expect: backs up
  - send: sidestep
    expect: thunders past
  - check: {quest_stage: {old_ninety: word}}
    within: 600
  - send: say That will do.
    check: {quest_stage: {old_ninety: report}}
  - wait: 20
  - apply: {teleport: 309}
  - send: talk brack
    expect: recognises
  - send: "1"
    check: {quest_done: old_ninety}
