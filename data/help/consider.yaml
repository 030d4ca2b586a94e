name: Consider
category: Combat
description: |-
  {command}consider rat{/} shows how often and how hard each of you would hit, which kind of attack suits it best, and who would
  probably be left standing. It counts your gear, style, stims and techs, but not your food.

  It works on a job too, and on a player, of whom it tells only the combat level and hitpoints.
