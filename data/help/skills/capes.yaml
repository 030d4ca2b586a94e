name: Skill capes
category: Skills
aliases: [cape, skill cape, mastery]
description: |-
  Reach level 99 in any skill and you are given its cape. If your inventory is full, it goes to your bank.

  Only a master of that skill can wear it, and it can't be traded.
