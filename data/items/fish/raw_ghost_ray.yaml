name: raw ghost ray
description: A white, eyeless sheet of a fish, folded twice for carrying.
value: 560
