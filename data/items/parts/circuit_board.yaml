name: circuit board
description: Wire stitched to a slip of glass, following a pattern learned as a skipping rhyme.
value: 33
craft:
  type: craft
  level: 14
  xp: 25.5
  inputs: {glass_pane: 1, wire: 4}
  tools: soldering_iron
  ticks: 6
