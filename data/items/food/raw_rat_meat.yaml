name: raw rat meat
description: Sold in the market as alley chicken. It needs cooking under either name.
value: 2
