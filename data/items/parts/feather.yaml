name: feather
aliases: [feathers]
description: From a hen, who was not consulted. It steers an arrow or a bolt.
value: 1
stackable: true
