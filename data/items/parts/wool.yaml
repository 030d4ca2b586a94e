name: hank of wool
description: A greasy armful, with bits of the fold in it.
value: 4
