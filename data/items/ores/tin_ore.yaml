name: tin ore
description: A dull lump, heavier than it looks. Smelted with copper ore, it makes bronze.
value: 4
color: "FA"
