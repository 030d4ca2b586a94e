name: raw icefish
description: Its blood is clear and will not freeze. The rest of it already has.
value: 230
