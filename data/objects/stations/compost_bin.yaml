name: compost bin
description: A slatted bay, warm in the middle. {command}mix{/} compost here from potatoes or burnt dinners.
color: "B4"
station_type: compost_bin
