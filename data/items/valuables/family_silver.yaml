name: piece of family silver
description: A sauce boat in the shape of a falling boy. It would keep a household for a year.
value: 2000
stackable: true
color: "DE"
