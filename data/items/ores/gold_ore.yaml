name: gold ore
description: The firm mined this for plating contacts, and kept it in an unlocked shed.
value: 130
color: "DC"
