name: platinum ore
description: White grains in a black stone. This is what the prospectus was about.
value: 380
color: "FE"
