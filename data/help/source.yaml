name: Source and uses
category: Economy
aliases: [where]
description: |-
  {command}source ITEM{/} says how to get any item, and {command}uses ITEM{/} what it is good for.
