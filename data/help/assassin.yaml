name: Assassin
category: Skills
description: |-
  Handlers pay to have particular things dead. {command}talk{/} to one for a contract: so many of one kind of creature. The Pest Office in the market takes beginners. Others want a higher combat level, and pay more points.

  Each kill on contract gives Assassin XP equal to the creature's hitpoints. Finished contracts earn points, to spend on gear or on getting out of the next one.

  Some creatures can't be fought without an Assassin level or special equipment. Some won't die until you strike the last blow while carrying the right item.

  {command}help contract{/} has the commands, and {command}skills assassin{/} shows what is ahead.
