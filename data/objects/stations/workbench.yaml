name: workbench
description: Scarred, level and hung with a hammer, a saw and a needle that anyone may borrow.
color: "B4"
station_type: workbench
lends_tools: [hammer, saw, needle]
