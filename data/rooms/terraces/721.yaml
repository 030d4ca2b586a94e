name: House Gates
description: >-
  White gates stand shut across the top of the hill, with a speaking grille in the post. Beyond them a drive
  rises to the front door.
area: The Terraces
map_symbol: "A"
color: "FF"
landmarks: [house]
exits:
  south: 719
  east: 723
  west: 722
  up:
    room: 1601
    condition: {quest_reached: {the_refusal: bells}}
    blocked_message: The gates are shut. Forewright Orr, in Foundry Row, is the first step on a long way in.
objects:
  - tradesmen_bell
  - name: grille
    description: >-
      It clicks. "The family is not at home," says a pleasant voice. "Is there anything else I can do to
      make your stay enjoyable?"
    hidden: true
  - name: gates
    description: Wrought with a boy and a sun. On the side facing the House, he is going up.
    hidden: true
