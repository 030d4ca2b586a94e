name: burnt meat
description: Black all the way through, and fit only for the compost bin.
value: 1
