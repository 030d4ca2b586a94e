name: Work
category: Combat
aliases: [jobs, labor, labour, tasks]
description: |-
  Some things in a room are jobs: rubble to clear, a breach to seal. {command}work rubble{/} starts one, and so does {command}attack{/}. The bar fills as you go, and the job never hits back.

  You work with whatever you wield. {command}consider rubble{/} says which method suits it.

  Anyone can join in. When it is done, its pay and XP are shared by how much each of you did.
