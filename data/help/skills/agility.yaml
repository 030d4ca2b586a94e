name: Agility
category: Skills
aliases: [obstacles, courses, laps, shortcuts]
description: |-
  Each obstacle has its own verb, such as {command}climb{/}, {command}vault{/} or {command}balance{/}. {command}look{/} shows it beside the obstacle. You can't stop half way, and a fall hurts. In a fight, a creature that draws blood stops you leaving by an obstacle: see {command}help flee{/}.

  Take all of a course's obstacles in order to finish a lap. A lap pays bonus XP and sometimes tokens, which buy Graceful: clothes that shorten every step. You can type a lap's verbs ahead, and each waits its turn.

  Higher levels fall less, open shortcuts and let you {command}walk{/} further.

  {command}skills agility{/} lists the courses and shortcuts by level.
