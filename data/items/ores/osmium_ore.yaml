name: osmium ore
description: A piece the size of an egg wears through a pocket in a day. With wing scrap it makes ballast.
value: 810
color: "61"
