name: Auditor's Villa
description: >-
  Every object in this front room has a numbered label. A picture of a ledger hangs slightly proud of the
  wall.
area: The Terraces
map_symbol: "#"
color: "FF"
exits:
  east: 720
  west: 725
objects:
  - id: auditors_safe
  - id: auditors_fern
  - id: auditors_clock
  - id: auditors_umbrella
  - id: auditors_cat
  - name: picture
    aliases: [ledger]
    description: >-
      It is on hinges. The label says 212: PICTURE, CONCEALING SAFE.
    hidden: true
mobs:
  - auditor
