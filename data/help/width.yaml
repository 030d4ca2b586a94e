name: Width
category: Settings
description: |-
  {command}width 100{/} fits text to 100 columns. {command}width auto{/} follows your window. {command}toggle unicode{/} switches between line drawing and plain ASCII.
