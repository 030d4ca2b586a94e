name: raw chicken
description: Plucked, apart from the difficult bits.
value: 4
