name: Mushroom Cellar
description: >-
  Pale caps grow in rows on shelves of rotten pallet. Somebody tends them, and has left a stool and a very dim
  lamp.
area: The Drains
environment: tunnel
map_symbol: ","
color: "8B"
exits:
  north: 910
  south: 912
objects:
  - mushroom_bed
  - name: caps
    aliases: [shelves]
    description: Three kinds, labelled SUPPER, MEDICINE and LANDLORD.
    hidden: true
