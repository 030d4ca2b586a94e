name: welcome biscuit
description: >-
  Individually wrapped, with the compliments of the House. It is stamped with your name and heals a little.
tradeable: false
stackable: true
food: {heal: 3}
