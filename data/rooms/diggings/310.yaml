name: Black Seam
description: >-
  Soft black carbon runs through the wall in a band as tall as a door. It gets into the ears and stays for
  life.
area: The Diggings
map_symbol: "*"
color: "F0"
exits:
  north: 309
  east: 311
objects:
  - id: carbon_rock
  - id: carbon_rock
  - id: carbon_rock
  - name: band
    aliases: [wall]
    description: >-
      It smells faintly of tar and almonds. A geologist's note calls it the stuff that life began from; it
      burns very well.
    hidden: true
