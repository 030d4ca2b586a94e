name: alder bench
description: A joiner's bench with a treadle saw and fletching jigs.
color: "B4"
station_type: [workbench, sawmill, fletching_table]
lends_tools: [hammer, saw, needle, knife]
furniture:
  spot: bench
  craft:
    type: build
    level: 26
    xp: 97
    inputs: {alder_plank: 4, steel_bar: 1, nails: 6}
    tools: [hammer, saw]
    ticks: 16
