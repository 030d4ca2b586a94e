name: Hp
category: Basics
description: |-
  {command}hp{/} shows your hitpoints. They come back slowly by themselves, and faster if you {command}eat{/}.
