name: processor
description: A black tile with a thousand legs, all of them instructive.
value: 170
salvage: {level: 60, xp: 170}
