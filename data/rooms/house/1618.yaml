name: Tradesmen's Door
description: >-
  A plain door has a boot scraper and a book on a shelf. A card explains that guests cannot be harmed, and
  that persons who sign here are contractors.
area: The House
map_symbol: "#"
color: "FF"
landmarks: [tradesmen]
exits:
  west: 1602
objects:
  - visitors_book
  - name: card
    aliases: [scraper]
    description: >-
      The staff have long since decided that anyone with mud on is a contractor. Only the Steward waits for
      the signature.
    hidden: true
