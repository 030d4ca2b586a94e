name: Hide
category: Combat
aliases: [unhide, safespot, cover]
description: |-
  {command}hide behind crate{/} gets you behind something solid, where the room has it. {command}hide{/} alone finds it for you.

  Cover keeps off hazards, and creatures that fight by hand. Those that shoot still reach you, and so do players. A boss will simply turn you out.

  You can shoot and trigger mods from cover. Fighting or working by hand brings you out, as do leaving and {command}unhide{/}.
