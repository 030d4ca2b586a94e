name: null charge
aliases: [charges]
description: A black pip. Sounds made near it come out shorter.
value: 42
stackable: true
color: "F4"
