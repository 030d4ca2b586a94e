name: Ranged
category: Skills
aliases: [ammo]
description: |-
  Ranged is fighting with bows and crossbows. It decides both how often you hit and how hard.

  {command}wield{/} the weapon, {command}wear{/} ammo that fits it, and {command}attack{/} as usual. Each shot spends one piece of ammo for good.
  Fletching makes more.

  You can shoot from behind cover, where anything that fights by hand can only watch: see {command}help hide{/}. {command}style{/} offers accurate, rapid and longrange.
