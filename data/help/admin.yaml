name: Admin
category: Staff
description: |-
  {command}spawn ITEM N{/} puts items in your inventory. {command}setlevel SKILL N{/} sets one of your levels, or all. {command}summon NAME{/} brings a player to you, and {command}heal NAME{/} restores their hitpoints.
  {command}grant NAME ROLE{/} makes an account a player, moderator, builder or admin.
  {command}shutdown SECONDS{/} warns everyone and stops the server, and {command}shutdown cancel{/} calls that off. {command}tickstats{/} shows where each tick's time goes.
  {command}record{/} writes down all play, for an hour or until {command}record stop{/}, so that thoi replay can run it again. Beginning one is like a restart that keeps players connected: fights, hacks, trades and parties end.
