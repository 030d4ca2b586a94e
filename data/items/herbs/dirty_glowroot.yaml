name: dirty glowroot
description: A lump of mud with light coming out of the cracks.
value: 190
color: "65"
