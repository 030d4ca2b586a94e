name: carbon ore
description: Black, greasy and older than the sun it goes round. It turns iron into steel.
value: 18
color: "F3"
