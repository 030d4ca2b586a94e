name: Test Alley
description: Bins line one wall.
exits: {west: 1}
mobs: [rat]
