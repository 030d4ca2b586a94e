name: ropeway
description: >-
  The cable runs from here to Monitor Ridge, over the heads of the dogs. You can {command}swing{/} here, with
  Agility level 35.
obstacle:
  verb: swing
  level: 35
  xp: 10
  ticks: 6
  to: 1119
  message: You go hand over hand past the buckets, apologising.
