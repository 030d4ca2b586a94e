name: burnt fish
description: The species can no longer be established. A compost bin will take it.
value: 1
