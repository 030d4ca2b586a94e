name: rockfall
description: Stones drop from the roof. A hard hat keeps them off; the Lamp Room sells them.
speed: 10
attack: 30
max_hit: 3
required_item: hard_hat
message: A stone comes down on your head.
