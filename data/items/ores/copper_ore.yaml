name: copper ore
description: A green-crusted lump. Smelted with tin ore, it makes bronze.
value: 4
color: "AD"
