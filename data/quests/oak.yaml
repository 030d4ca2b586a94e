name: For After the Move
description: >-
  Keeper Anselm, in the Arboretum's lodge, wants to see a tree that nobody designed. It takes Farming level
  25.
requirements: {skills: {farming: 25}}
stages:
  - id: vault
    journal: >-
      Search the Tithe Barn, in the north of the Allotments, for a way down to the seed vault, and bring out
      an acorn packet.
    until: {has_item: acorn_packet}
  - id: sow
    journal: In the Trial Cell, north and east of the Keeper's Lodge, {command}use packet on bed{/}.
  - id: november
    journal: >-
      Read the packet. Set the first weather that it asks for with the levers in the Weather Room, then go
      east into the cell and watch.
    until: {player_flag: acorn_wintered}
  - id: april
    journal: Set the second weather on the packet, then go back into the cell and watch.
    until: {player_flag: acorn_sprouted}
  - id: report
    journal: Tell Keeper Anselm, and decide where the oak should grow.
rewards:
  give_credits: 800
  give_xp: {farming: 6000, woodcutting: 3000}
epilogue: There is an oak on Icarus. It will be worth seeing in about eighty years.
