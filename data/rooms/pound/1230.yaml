name: Inmost Room
description: >-
  Every corridor in the Pound was laid out to keep people from this cage. It contains a stool and a machine,
  and a steel door leads west.
area: The Pound
map_symbol: H
color: "27"
landmarks: [inmost room]
exits:
  south: 1226
  east: 1228
  west:
    room: 1229
    condition: {quest_reached: {the_order: locker}}
    blocked_message: >-
      The Evidence door is bolted. The terminal opens it for those who have a warrant on file and have
      consulted Records.
objects:
  - terminal_secure
  - name: cage
    aliases: [stool]
    description: The stool is screwed down just too far from the keys.
    hidden: true
