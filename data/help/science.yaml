name: Science
category: Skills
description: |-
  Science is firing mods: small programs that burn, mend, move or convert things. Each needs a level, and charges from Scavenging. {command}mods{/} lists yours, and {command}help trigger{/} explains the commands.

  Every firing gives XP, hit or miss, unless it is at a player or a job. Damage gives more. A deck is Science's weapon, and can fire a combat mod every round by itself.

  Your Science level is also most of your defence against Science.
