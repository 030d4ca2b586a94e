name: Flee
category: Combat
aliases: [escape, retreat]
description: |-
  {command}flee{/} tries to go back the way you came. Typing any direction in a fight is an attempt to flee that way, and so is taking an obstacle that leads out of the room.

  If a creature draws blood before you are out of the room, you stay, and whatever you typed ahead is forgotten. Try again at once: the best moment is just after its blow.

  Hazards and other players can hurt you as you go, but can't stop you. Nothing follows you into the next room.
