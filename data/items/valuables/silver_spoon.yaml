name: silver spoon
description: Crested, and worn flat on one side by generations of thin soup. Worth selling.
value: 60
stackable: true
color: "DE"
