name: Cooking
category: Skills
aliases: [burning, range]
description: |-
  {command}cook{/} raw fish and meat on a fire or a range: {command}cook minnow{/}. Anyone's fire will do. Dishes of several ingredients mostly need a range.

  Food burns less often as your level rises, and in the end not at all. {command}eat{/} it to heal.

  {command}skills cooking{/} lists the dishes by level. {command}help making{/} covers amounts and menus.
