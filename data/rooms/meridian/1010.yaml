name: Platform Two
description:
  - text: >-
      The grass between the rails of the House line has been cut in two neat stripes. The indicator says ON
      TIME, and people come just to see it.
    condition: {quest_reached: {the_four_twelve: arrival}}
  - text: >-
      Grass grows between the rails of the House line. The indicator has promised the 4:12 since before
      anyone's grandmother, and has never gone so far as to cancel it.
area: Meridian Station
map_symbol: "="
color: "6E"
exits:
  east: 1018
  west: 1008
objects:
  - four_twelve
  - name: indicator
    description:
      - text: "4:12 HOUSE GATES. ON TIME. It has had to use letters that still have the shine on."
        condition: {quest_reached: {the_four_twelve: arrival}}
      - text: "4:12 HOUSE GATES. DELAYED. WE APOLOGISE FOR THE 77,000 DAY WAIT."
    hidden: true
