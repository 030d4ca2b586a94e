name: Thieving
category: Skills
aliases: [lockpick, stun, stalls]
description: |-
  {command}pickpocket{/} a person, or {command}steal{/} from a person, a stall or a locked box: {command}steal bread stall{/}. Locks need a lockpick.

  You keep at a pocket until you are caught. A stall or a box is empty for a while after each theft.

  Being caught hurts and stuns you. While stunned you can talk, but other commands wait. The damage can kill, so watch your hitpoints and carry food.

  Some things have a guard. While the guard is in the room you are always seen, and may be attacked. Wait for it to leave, or deal with it first.

  {command}skills thieving{/} lists the marks by level.
