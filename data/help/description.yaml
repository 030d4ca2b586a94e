name: Description
category: Settings
description: |-
  {command}description TEXT{/} sets what others read when they look at you. {command}description clear{/} removes it.
