name: gem wheel
description: A spinning platter fed with grit. It cuts gems without a chisel, and grinds lenses.
color: "B4"
station_type: gem_wheel
lends_tools: chisel
