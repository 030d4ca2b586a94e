name: Test Stand
description: >-
  A steel cradle faces a trench of melted rock. The machine that measured the engines is still bolted to it,
  and still hungry.
area: Breakers' Field
map_symbol: "&"
color: "89"
landmarks: [teststand]
exits:
  north: 521
objects:
  - id: phase_rig
  - id: survey_probe
  - id: survey_probe
  - name: trench
    aliases: [cradle]
    description: The trench points at the Cistern. An older one points at where the first Cistern was.
    hidden: true
