name: tea brick
description: Pressed hard enough to build with. The Corner Shop says that it is mostly tea.
value: 12
