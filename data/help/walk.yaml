name: Walk
category: Basics
description: |-
  {command}walk bank{/} finds the way to the nearest place of that name: one you have been to, or one within eight steps. It keeps out of danger where it can.
  {command}walk 3n2e{/} follows a route. {command}stop{/} ends a walk, and {command}walk{/} alone takes it up again.
  One walk can be 30 steps long, and one more for each Agility level. Only the nearest 2,000 rooms that you know are searched.
