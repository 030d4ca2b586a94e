name: Quests
category: Basics
aliases: [journal, quest]
description: |
  {command}quests{/} shows the next step of each quest you are on, and lists the rest.
  {command}quests NAME{/} says where one starts and what it needs, or how it ended.
  {command}quests skip{/} leaves the tutorial for good. You get none of its gifts.

  Most quests begin when you {command}talk{/} to someone. You are told each time one moves on. If a reward won't fit in your inventory, nothing is lost: make room and try again.
