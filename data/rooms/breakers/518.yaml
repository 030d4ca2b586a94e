name: Dead Letter Hold
description: >-
  Sacks hang in nets, tagged with the reasons why not. The commonest is DECEASED, crossed out, with BACK
  written underneath.
area: Breakers' Field
map_symbol: "?"
color: "89"
exits:
  north: 517
objects:
  - id: franker
  - name: nets
    aliases: [tags]
    description: GONE AWAY has a net to itself. It is empty.
    hidden: true
