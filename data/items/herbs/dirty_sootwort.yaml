name: dirty sootwort
description: There is a leaf in there somewhere.
value: 8
color: "65"
