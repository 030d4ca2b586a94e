name: Style
category: Combat
aliases: [styles, stance]
description: |-
  {command}style{/} lists the ways to fight with what you hold. {command}style agg{/} picks one, even in mid-fight.

  By hand: accurate trains Attack, aggressive trains Strength, defensive trains Defense, and controlled trains all three.

  With a bow: accurate hits more often and harder, rapid shoots a tick faster, and longrange trains Defense as well.

  With Science: accurate or defensive. Both train Science.

  If you change weapons, you use the nearest style that the new one has.
