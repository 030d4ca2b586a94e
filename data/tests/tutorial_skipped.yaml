name: Skipping the tutorial gives none of its gifts
steps:
  - send: quests skip
    check: {quest_done: tutorial}
  - send: talk porter
    expect: clipboard
    check: {has_item: guest_lanyard, not: true}
