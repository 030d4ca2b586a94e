name: fletching table
description: A long table with jigs, a glue pot and a knife on a string. Bolts and crossbows are made here.
color: "B4"
station_type: fletching_table
lends_tools: knife
