name: steel arch
description: >-
  One hoop of the old tunnel lining, still sound. You can {command}hide{/} under it from whatever is falling.
safespot: true
