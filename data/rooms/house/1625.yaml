name: Top Landing
description: >-
  A trolley stands outside the third door from the left, with a cup of tea on it. Light shows under the door.
area: The House
map_symbol: "+"
color: "FF"
exits:
  west:
    room: 1626
    condition: {quest_reached: {the_choice: choose}}
    blocked_message: >-
      "The Chair is resting," says the door. It will stay shut for as long as the Steward is able to keep it
      so.
  down: 1619
objects:
  - name: trolley
    aliases: [tea]
    description: Still hot. In an hour it will be poured away and brought again.
    hidden: true
