name: ration token
description: Good for one hot meal in a canteen that closed 212 years ago. Collectors buy them.
value: 20
stackable: true
color: "DE"
