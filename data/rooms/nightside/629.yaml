name: The Quiet Shed
description: >-
  Snow does not settle on this hut, or fall near it. The machine inside makes a noise slightly less than
  silence.
area: Nightside
map_symbol: "&"
color: "99"
landmarks: [quietshed]
exits:
  north: 607
  south: 628
  east: 604
  west: 618
objects:
  - id: null_rig
  - name: hut
    aliases: [snow]
    description: >-
      Words spoken here arrive with the ends missing. The instructions on the wall say IDENTIFY SCRAP AND LEA.
    hidden: true
