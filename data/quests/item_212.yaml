name: Item 212
description: Widow Kesh, in Condemned Street in the Terraces, needs a burglar. It takes Thieving level 20.
requirements: {skills: {thieving: 20}}
stages:
  - id: card
    journal: >-
      Go north and east from Condemned Street to the Auditor's Villa, and {command}pickpocket auditor{/}.
    until: {has_item: auditors_card}
  - id: safe
    journal: >-
      Read the Auditor's card with {command}look card{/}, work out the three numbers from the things in his
      villa, and {command}talk dial{/}.
  - id: choice
    journal: >-
      Take the survey to Widow Kesh, or see what the Auditor would pay to have it back. If you lose it, try
      the safe again.
rewards:
  give_credits: 300
  give_xp: {thieving: 3000}
epilogue: You opened the Auditor's safe, and chose who should know which walls will stand.
