name: raw bear meat
description: Marbled with yellow fat, and best cooked for longer than seems necessary.
value: 200
