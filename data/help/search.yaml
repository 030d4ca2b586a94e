name: Search
category: Economy
description: |-
  {command}search nest{/} opens something that you carry, such as a bird's nest, to see what is in it.
