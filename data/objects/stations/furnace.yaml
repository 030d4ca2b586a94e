name: furnace
description: Firebrick round a white-hot throat. {command}smelt{/} ore here, or cast jewellery.
color: "D0"
station_type: furnace
