name: tanning vat
description: >-
  A tub of bark liquor with a paddle. {command}craft{/} hides into leather here, breathing through the mouth.
color: "B4"
station_type: tanning_vat
