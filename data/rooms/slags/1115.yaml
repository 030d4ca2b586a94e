name: The Crucible
description: >-
  A round pit, lined with firebrick, where anyone may fight anyone who has also come down the steps. The
  loser's things stay in the pit.
area: The Slags
map_symbol: X
color: "C4"
landmarks: [pit]
pvp: true
exits:
  north: 1113
objects:
  - name: firebrick
    aliases: [steps]
    description: A brass plate gives the rules. There is a lot of room left on it.
    hidden: true
