name: pharmacy bench
description: Burners, coils and a mortar that is bolted down. The stronger stims can be mixed only here.
color: "B4"
station_type: pharmacy_bench
lends_tools: mortar
