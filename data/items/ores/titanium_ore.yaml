name: titanium ore
description: Light enough to be suspicious. Melted with avionic scrap, it becomes keelmetal.
value: 160
color: "6D"
