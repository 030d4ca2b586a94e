name: chimney stack
description: Five pots, of which the third is lit. It is obstacle 3 of the Roof Course.
inroom_description: The course goes on by the {object}chimney stack{/}. Type {command}vault{/}.
obstacle:
  verb: vault
  level: 1
  xp: 6
  to: 731
  message: You go over the pots and come down smelling of carp.
