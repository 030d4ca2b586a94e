name: anvil
description: A block of ship's steel, with a hammer on a chain. Bring bars and {command}smith{/}.
color: "B4"
station_type: anvil
lends_tools: hammer
