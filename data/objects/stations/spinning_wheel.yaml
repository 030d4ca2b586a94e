name: spinning wheel
description: A tape reel with a treadle. It spins flax or wool into thread, and flax into bowstrings.
color: "B4"
station_type: spinning_wheel
