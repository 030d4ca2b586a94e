name: Fighting players
category: Combat
aliases: [pk]
description: |-
  Players can fight each other only in rooms marked PvP. {command}look{/} says so, and you are asked before you walk into one. There, {command}attack NAME{/} starts it.

  It gives no XP. The winner may take what the loser drops, apart from things that can't be traded. For about ten seconds after a blow, neither of you can drop, give, sell or bank anything.

  Being jacked in is no protection from a player. See also {command}help death{/}.
