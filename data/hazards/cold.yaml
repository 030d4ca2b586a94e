name: killing cold
description: The cold here kills. A thermal cloak keeps it out; the furrier by the Stove sells them.
speed: 8
max_hit: 5
required_item: thermal_cloak
message: The cold gets in under your ribs.
