name: avionic scrap
description: A sealed grey box that still thinks it is landing. Rigs want it, and so does keelmetal.
value: 40
color: "89"
scrap_grade: 4
