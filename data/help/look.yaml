name: Look
category: Basics
aliases: [examine, exits]
description: |-
  {command}look{/} shows the room. {command}look THING{/} shows a mob, object, item, player or direction. {command}exits{/} says where each way leads.
  Some things in a room's description can be looked at even though they aren't listed.
