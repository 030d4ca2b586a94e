name: uncut opal
description: A dull nodule with one wet-looking crack.
value: 45
color: "C3"
