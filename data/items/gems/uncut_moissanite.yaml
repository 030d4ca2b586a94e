name: uncut moissanite
description: A dark, oily flake from some other star.
value: 1150
color: "9F"
