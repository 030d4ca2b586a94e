name: goat hide
description: It announces itself from inside a closed pack.
value: 10
