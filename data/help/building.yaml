name: Building
category: Staff
aliases: [builder, olc]
description: |
  Edits are saved to the room files at once, and comments are kept. An edit that would break the world is refused. An ID is a file's name without .yaml.

  {title}Rooms and exits{/}
  {command}dig DIR NAME{/} makes a room, joined both ways.
  {command}undig DIR{/} deletes the dead end that way.
  {command}link DIR [ROOM] [oneway]{/} joins this room to another.
  {command}unlink DIR [oneway]{/} removes an exit and its way back.
  {command}room insert DIR NAME{/} puts a new room between two.

  {title}This room{/}
  {command}room name TEXT{/}, and likewise {command}description{/}, {command}symbol{/}, {command}color{/} and {command}area{/}. The word none clears any but the name.
  {command}room add object ID{/}, {command}room add mob ID{/}
  {command}room add spawn ID [QUANTITY] [TICKS]{/}
  {command}room add detail NAME: TEXT{/} adds something to look at.
  {command}room remove object|mob|spawn|detail ID{/}

  {title}Taking it back{/}
  {command}undo{/} takes back your last edit, up to 100 of them, until the server stops. It refuses if a file has been edited since; {command}undo skip{/} then passes over that edit.

  {title}Behind the scenes{/}
  {command}goto ROOM|PLAYER{/} moves you.
  {command}stat [ROOM|THING|ITEM|PLAYER]{/} shows ids and state.
  {command}flags [PLAYER]{/} lists flags and quest stages.
  {command}setflag FLAG [VALUE] [for PLAYER]{/} sets a world flag, or a player's. PLAYER may be me.
  {command}setquest QUEST STAGE|done|none [for PLAYER]{/} moves a quest, with no actions or rewards.
  {command}reload{/} reads every file again and lists every problem. A saved file needs no reload.

  The builder's guide is docs/building/README.md.
