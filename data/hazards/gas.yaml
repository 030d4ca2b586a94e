name: sewer gas
description: Yellow gas fills the tunnel. A gas mask keeps it out.
speed: 12
max_hit: 2
required_item: gas_mask
message: The gas gets into your chest.
