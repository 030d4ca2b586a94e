name: Library
description: >-
  These are the only books on Icarus that nobody burned. The chairs are deep, buttoned and every bit as good
  as has been rumoured.
area: The House
map_symbol: H
color: "27"
landmarks: [library]
exits:
  west: 1620
objects:
  - terminal_maze
  - name: books
    aliases: [chairs]
    description: A full set of the maintenance manual, uncut.
    hidden: true
