name: Dry Culvert
description: >-
  A pipe under the dam stays dry and out of the mist. It has been lined with stolen gloves, to make a bed.
area: The Slags
map_symbol: "#"
color: "F4"
exits:
  north: 1124
objects:
  - old_hound
  - name: gloves
    aliases: [bed]
    description: All left-handed, and all from the Pest Office. Somebody has been holding out a biscuit.
    hidden: true
