name: Inventory
category: Basics
description: |-
  {command}inventory{/}, or {command}i{/}, lists what you carry. You have 28 slots. An item that stacks takes one slot however many you have, and credits take none.
