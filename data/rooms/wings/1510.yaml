name: Catch Net
description: >-
  A cargo net is slung under the whole of the spar course. It is full of gloves, teeth and advice shouted from
  above.
area: The Wings
map_symbol: "+"
color: "FB"
exits:
  up: 1503
objects:
  - name: net
    aliases: [gloves]
    description: It has been darned in the middle, in the shape of a person.
    hidden: true
