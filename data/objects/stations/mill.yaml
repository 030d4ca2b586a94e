name: mill
description: Two stones on a fan shaft. Barley goes in at the eye, and {command}cook flour{/} gets it out.
color: "B4"
station_type: mill
