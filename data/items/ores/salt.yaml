name: pinch of salt
description: Coarse grey crystals. It cures fish and finishes anything that is mostly slime.
value: 5
color: "FF"
stackable: true
