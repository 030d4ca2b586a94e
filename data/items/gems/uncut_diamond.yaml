name: uncut diamond
description: Made in an instant by whatever hit Icarus last. It looks like washing soda.
value: 680
color: "E7"
