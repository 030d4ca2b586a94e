name: vacuum
description: There is no air here. You need a pressure helmet.
speed: 6
max_hit: 10
required_item: pressure_helmet
message: The spit boils on your tongue.
