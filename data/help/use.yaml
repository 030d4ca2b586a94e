name: Using things
category: Basics
aliases: [pull, push, lever, switch]
description: |
  {command}use THING{/} works something that you carry, or something in the room, such as a furnace.
  {command}use ITEM on THING{/} tries one thing on another: a key on a door, a knife on a log.
  {command}pull THING{/} and {command}push THING{/} work levers, switches and gates.

  Not everything that can be used is listed in the room. If a description mentions something, {command}look{/} at it. A guarded thing can't be used while its guard is there.
