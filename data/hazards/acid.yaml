name: acid mist
description: A sour mist hangs here. An acid apron keeps it off.
speed: 10
max_hit: 4
required_item: acid_apron
message: The mist finds the gaps in your clothes.
