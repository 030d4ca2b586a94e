name: dirty feverbell
description: Sticky with its own sweat and everything that has blown past.
value: 38
color: "65"
