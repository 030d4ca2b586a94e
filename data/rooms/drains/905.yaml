name: Main Sewer
description: >-
  A walkway follows a brown river under a vaulted roof. Street names are posted at each inlet, so you can tell
  who has been ill.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "65"
exits:
  north: 901
  east: 906
objects:
  - name: inlet
    aliases: [names]
    description: The pipe from the House is polished copper. Once a day it delivers one cupful of cold tea.
    hidden: true
