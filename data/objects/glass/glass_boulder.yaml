name: glass boulder
description: >-
  Everything on the other side looks small and far away, and is not. You can {command}hide{/} here.
safespot: true
