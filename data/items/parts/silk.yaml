name: length of silk
description: Cut from a parachute that was never needed, or was needed very briefly.
value: 120
