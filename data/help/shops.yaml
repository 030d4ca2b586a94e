name: Shops
category: Economy
aliases: [buy, sell, shop]
description: |-
  {command}list{/} shows what a shop sells. {command}buy 5 wire{/} and {command}sell all ore{/} deal with it, and {command}value ore{/} asks what it would pay. With several shops in a room, add from or to and the keeper's name.
  A shop pays less for each one that it already holds. Its stock drifts back over time.
