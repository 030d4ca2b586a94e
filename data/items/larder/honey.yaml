name: comb of honey
description: A piece of comb with the corner of an index card in it.
value: 10
food: {heal: 2}
