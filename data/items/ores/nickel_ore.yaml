name: nickel ore
description: Cut faces show a criss-cross pattern that took a million years to cool. With iron it makes invar.
value: 45
color: "97"
