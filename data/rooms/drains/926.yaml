name: The Blank Page
description: >-
  The Unlisted keep their tavern in an empty water tank. They are careful on the stairs, since the Steward no
  longer knows to bring them back.
area: The Drains
environment: tunnel
map_symbol: U
color: "61"
landmarks: [unlisted]
exits:
  north: 925
  west: 927
objects:
  - name: stairs
    description: Handrails on both sides, a rope, and a notice asking you to take your time.
    hidden: true
  - name: tank
    description: >-
      Passwords are chalked round the wall, with a line through each. They have got as far as the letter G.
    hidden: true
mobs:
  - mrs_nobody
