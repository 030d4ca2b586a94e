name: bunker
description: >-
  A steel bin for a fuel that was never used. One side is burnt to a mirror. You can {command}hide{/} here.
safespot: true
