name: Pigeon Loft
description: >-
  Netting sags between two water tanks, and the only way is under it. The pigeons have never been anywhere
  to come home from.
area: The Terraces
map_symbol: "^"
color: "75"
exits:
  east: 731
  west: 733
objects:
  - id: loft_crawlway
  - name: netting
    aliases: [pigeons]
    description: They are released every Saturday, fly up to the glass, and consider the point made.
    hidden: true
