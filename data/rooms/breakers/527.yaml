name: The Break
description: >-
  The ship's back is broken here, and eleven decks show in section. A piano hangs out of the fourth.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  south: 528
  west: 526
objects:
  - id: broken_back
  - name: piano
    aliases: [decks]
    description: Anyone who misses the jump gets a chord.
    hidden: true
