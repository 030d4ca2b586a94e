name: data crystal
description: Somebody's entire holiday. Nothing can read it, so it fetches a high price.
value: 900
stackable: true
color: "DE"
