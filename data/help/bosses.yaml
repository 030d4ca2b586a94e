name: Bosses
category: Combat
aliases: [boss]
description: |-
  A boss changes its ways as it weakens, and may call for help. The help leaves when the fight ends.

  It announces its worst attacks a few seconds ahead. They never miss, and they hit everyone in the fight who has not answered. If the warning ends with a word in brackets, type that word. Otherwise read it for the hint: the answer may be to {command}hide{/}, to switch on a {command}tech{/}, to change {command}style{/}, or something in the room.

  Answering with a word does not interrupt your attack. Bring food anyway.
