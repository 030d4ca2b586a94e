name: Give
category: Economy
description: |-
  {command}give 5 ore to Ada{/} hands something to a player, or to someone who has asked for it. For a swap, {command}trade{/} is safer.
