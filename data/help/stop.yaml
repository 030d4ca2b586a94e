name: The queue
category: Basics
aliases: [queue, tick, ticks]
description: |-
  The world moves in ticks of 0.6 seconds. Looking and talking happen at once. Eating and changing gear happen on the next tick, and don't interrupt you. Anything else takes one tick each, and ends what you were doing.
  Commands typed ahead wait their turn. {command}stop{/} clears them and ends your action.
