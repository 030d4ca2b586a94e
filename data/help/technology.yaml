name: Technology
category: Skills
description: |-
  Technology runs techs: aids that sharpen your aim, toughen your skin or mend you, for as long as your battery lasts. Each level adds a point to the battery, and many levels bring a new tech.

  Train it on the components that your kills leave: see {command}help salvage{/}. {command}help tech{/} explains switching techs on, and recharging.
