name: tungsten ore
description: No furnace here can melt it. Drive scrap somehow talks it into being augerite.
value: 275
color: "B3"
