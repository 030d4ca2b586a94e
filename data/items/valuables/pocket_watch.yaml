name: pocket watch
description: Stopped at ten past two on a Tuesday, like all of them. Shops pay well.
value: 150
stackable: true
color: "DE"
