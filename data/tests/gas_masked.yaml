name: Sewer gas hurts until a mask is worn
seed: 1
character: {room: 921, skills: {hitpoints: 30}, items: gas_mask, quest_done: [tutorial]}
steps:
  - expect: gas gets into your chest
  - send: wear mask
    check: {wearing: gas_mask}
  - wait: 60
    reject: gas gets into your chest
