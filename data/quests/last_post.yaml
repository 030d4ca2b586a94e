name: The Last Post
description: >-
  The postmaster of the mail ship on Breakers' Field has three items left. It takes Hacking level 20.
requirements: {skills: {hacking: 20}}
stages:
  - id: frank
    journal: Hack the franker in the Dead Letter Hold, south of the Sorting Deck.
    goals: [{hack: franker}]
  - id: bag
    journal: Ask the postmaster for the mailbag.
  - id: deliver
    journal: >-
      Type {command}look mailbag{/} and work out the three addresses. One is in the Allotments, one on
      Breakers' Field and one in the Terraces.
    until:
      all_of: [{player_flag: post_adeyemi}, {player_flag: post_suitcase}, {player_flag: post_pym}]
  - id: report
    journal: Take the empty bag back to the postmaster on the Sorting Deck.
rewards:
  give_item: postal_cap
  give_credits: 700
  give_xp: {scavenging: 4000, agility: 2000}
epilogue: The post has been delivered, 212 years late and not bent.
