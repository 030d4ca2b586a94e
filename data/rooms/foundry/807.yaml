name: Slag Gate
description: >-
  The street ends at a tipping ramp and a gate with spikes on the far side. Beyond it, to the east, grey hills
  smoke.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 826
  south: 827
  east: 1101
  west: 806
objects:
  - works_tram
  - name: gate
    aliases: [spikes]
    description: Tufts of coarse hair are caught on the spikes, quite high up.
    hidden: true
