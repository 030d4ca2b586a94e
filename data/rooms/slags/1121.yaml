name: Lime Store
description: >-
  Sacks of lime are stacked in a hut at the top of a yellow slope. The foreman's door has been replaced so
  often that it is hung on string.
area: The Slags
map_symbol: "!"
color: "F4"
landmarks: [acid works]
exits:
  north: 1103
  south: 1123
  east: 1122
objects:
  - name: sacks
    aliases: [door]
    description: >-
      A chart shows how long things last downhill. Boots, a week. Shovels, a month. Foremen, see boots.
    hidden: true
mobs:
  - acid_foreman
