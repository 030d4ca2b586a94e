name: hull scrap
description: A sandwich of metal and foam, with sensors in it like currants. Any rig will take it.
value: 20
color: "89"
scrap_grade: 3
