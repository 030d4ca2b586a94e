name: piano
description: >-
  A concert grand with an iron frame, and room beneath for a small party. You can {command}hide{/} here.
safespot: true
