name: A seed grows into a herb, which is mixed and drunk
character: {room: 106, quest_done: tutorial, items: [trowel, ductmint_seed, vial]}
steps:
  - send: plant ductmint
    wait: 520
  - send: harvest
    check: {has_item: dirty_ductmint}
    wait: 40
  - send: clean 1 ductmint
    check: {has_item: ductmint}
  - send: mix attack stim
    check: {has_item: attack_stim_3}
  - send: drink stim
    check: {has_item: attack_stim_2}
