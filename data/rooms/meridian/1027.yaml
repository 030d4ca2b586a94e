name: Tunnel Mouth
description: >-
  The House line runs east into a brick arch, with a fringe of soot. Every four minutes a warm wind comes out,
  and a bell rings a long way in.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  south: 1019
  east: 1032
  west: 1026
objects:
  - name: soot
    aliases: [arch]
    description: The rails at the mouth are rusty. Ten paces in, they shine.
    hidden: true
mobs:
  - tunnel_screamer
  - tunnel_screamer
