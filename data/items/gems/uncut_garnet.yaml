name: uncut garnet
description: It comes out of the rock with twelve faces already, all of them dirty.
value: 80
color: "A0"
