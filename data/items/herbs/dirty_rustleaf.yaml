name: dirty rustleaf
description: Scabbed with scale from the pipe it was climbing.
value: 14
color: "65"
