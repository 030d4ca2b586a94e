name: loom
description: A bed frame strung with warp. It makes linen from flax and felt from wool.
color: "B4"
station_type: loom
