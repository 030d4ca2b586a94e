name: Rim Lookout
description: >-
  The ground meets the sky here, in a gutter full of rivets. A coin telescope points up through the glass.
area: The Allotments
map_symbol: "^"
color: "8F"
exits:
  south: 118
  west: 120
objects:
  - name: telescope
    description: >-
      It has been jammed on with a washer. The left Wing fills the view, and there is a hole in it that you
      could lose the market through.
    hidden: true
  - name: gutter
    description: Ankle deep in wax, in layers like a cake. The top layer is as thick as the ten below.
    hidden: true
