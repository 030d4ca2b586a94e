name: Defense
category: Skills
aliases: [defence, armor, armour]
description: |-
  Defense makes attacks miss you, and lets you wear better armor. It does not make the hits that land any smaller.

  Train it by fighting with {command}style defensive{/} or {command}style controlled{/}, or with a bow and {command}style longrange{/}.

  Against Science it counts for only 30%, and your Science level makes up the rest. {command}equipment{/} shows your bonuses, and {command}skills defense{/} what you can wear next.
