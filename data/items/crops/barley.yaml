name: barley
description: A whiskery sheaf, on its way to being flour or beer.
value: 4
