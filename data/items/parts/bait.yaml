name: bait
description: Red worms in damp moss. A rod uses one for each fish.
value: 1
stackable: true
