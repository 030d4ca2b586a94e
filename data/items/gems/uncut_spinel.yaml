name: uncut spinel
description: Two small pyramids, base to base, in a jacket of marble.
value: 240
color: "C6"
