name: yellow slide
description: It is firmest in the mornings. It is obstacle 6 of the Hull Course, and takes Agility level 35.
inroom_description: The course goes on by the {object}yellow slide{/}. Type {command}slide{/}.
obstacle:
  verb: slide
  level: 35
  xp: 18
  to: 525
  message: You cross your arms as shown and whistle down to the boat deck.
