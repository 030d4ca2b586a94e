name: Test Hut
description: One screen glows.
exits: {south: 1}
objects:
  - id: terminal_basic
