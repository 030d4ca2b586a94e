name: Commercial Hotel
description: >-
  Travellers in buttons and glue doze in a lobby full of dead palms. Their sample cases are chained to their
  wrists, but their coats are not.
area: Meridian Station
map_symbol: c
color: "D1"
exits:
  east: 1015
objects:
  - cash_box
  - name: palms
    description: Plastic, and dead anyway. It took a great deal of neglect.
    hidden: true
mobs:
  - cape_seller
  - glue_traveller
  - glue_traveller
