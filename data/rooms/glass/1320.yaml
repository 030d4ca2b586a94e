name: Low Mirror
description: >-
  A mirror the size of a barn door is mounted at ankle height, to catch the sun at its rising. The sun has not
  risen here, or set, but the Choir is ready.
area: The Glass
map_symbol: m
color: "DC"
pvp: true
exits:
  south: 1307
  east: 1321
objects:
  - low_mirror
  - name: mounting
    description: Greased every morning, morning being by arrangement.
    hidden: true
