name: wing scrap
description: Rib and foil from the Wings themselves. No scrap gives more charges, and the best metals need it.
value: 125
color: "89"
scrap_grade: 6
