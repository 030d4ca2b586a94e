name: boar hide
description: Stiff enough to lean against a wall.
value: 42
