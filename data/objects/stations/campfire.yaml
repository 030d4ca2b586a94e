name: campfire
aliases: [fire]
description: A ring of stones and a blaze that passers-by keep fed. It will cook meat and fish.
color: "D0"
station_type: fire
