name: Strength
category: Skills
description: |-
  Strength raises your hardest hit by hand, as does the strength bonus of your gear. Attack decides whether you hit at all.

  Train it by fighting with {command}style aggressive{/} or {command}style controlled{/}. {command}consider{/} shows your hardest hit as things stand.
