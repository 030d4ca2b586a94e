name: dirty nightcap
description: The gills are packed with grit and must be brushed one at a time.
value: 88
color: "65"
