name: sunglare
description: The sun is gathered here from all sides. A sun parasol keeps it off.
speed: 10
max_hit: 6
required_item: sun_parasol
message: Your skin tightens and starts to smell of dinner.
