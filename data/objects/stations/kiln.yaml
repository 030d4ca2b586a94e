name: kiln
description: A brick dome for firing clay, melting sand, curing latex and charring wood.
color: "D0"
station_type: kiln
