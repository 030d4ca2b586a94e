name: rat hide
description: Small, grey and tougher than its owner. A tanning vat would make leather of it.
value: 3
