name: iron ore
description: Most of the asteroid is this. A furnace will get iron out of it, on a good day.
value: 15
color: "83"
