name: Creaking Road
description: Props bend like bows along both sides. Grit runs down between them in thin, steady strings.
area: The Diggings
map_symbol: "!"
color: "D0"
exits:
  south: 319
  west: 317
objects:
  - name: props
    description: Pine talks before it breaks, which is why they use it. These are shouting.
    hidden: true
mobs:
  - sagging_prop
  - sagging_prop
hazard: rockfall
