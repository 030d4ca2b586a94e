name: monitor hide
description: Beaded all over with bone, and as long as a door.
value: 130
