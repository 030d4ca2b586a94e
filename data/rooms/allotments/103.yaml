name: Long Beds
description: >-
  Raised beds edged with solar panels run the length of the slope. String marks whose is whose, and has been
  moved in the night.
area: The Allotments
map_symbol: ","
color: "6A"
landmarks: [allotments]
exits:
  north: 106
  west: 104
objects:
  - id: vegetable_patch
  - name: string
    description: >-
      There are two sets of peg holes, a finger's width apart. The feud is in its third generation.
    hidden: true
  - name: panels
    description: They still make a trickle of current. It keeps the slugs off.
    hidden: true
mobs:
  - mr_ash
  - mrs_orr
on_enter:
  - message: Mr Ash is watching Mrs Orr. Mrs Orr is watching Mr Ash. You watch the string.
    condition: {quest_stage: {boundary: watch}}
  - message: A slug crosses a solar panel, gets a small shock, and goes back.
    condition: {quest_stage: {boundary: watch}}
    delay: 4
  - message: >-
      Something clanks underground, away to the north-west. The whole bed shivers, and both pegs walk a
      finger's width by themselves. "Aha!" say Mr Ash and Mrs Orr.
    condition: {quest_stage: {boundary: watch}}
    delay: 5
    set_player_flags: {saw_string_move: true}
