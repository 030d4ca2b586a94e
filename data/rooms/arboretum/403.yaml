name: Gift Shop
description: >-
  The bank has the till end and an axe dealer has the rest. There is still no way out of the district that
  avoids it, according to the sign.
area: The Arboretum
map_symbol: "B"
color: "1C"
landmarks: [bank, giftshop]
exits:
  north: 402
  west: 405
objects:
  - id: service_duct_out
  - id: fallen_cedar_out
  - id: bank_booth
  - name: sign
    aliases: [till]
    description: >-
      A basket by the till holds rubber panthers. The real ones come in at night and carry them about by the
      neck.
    hidden: true
mobs:
  - axe_dealer
