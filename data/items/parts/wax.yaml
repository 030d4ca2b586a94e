name: wax
description: A white lump that fell from the sky. It stays warm for a surprisingly long time.
value: 6
