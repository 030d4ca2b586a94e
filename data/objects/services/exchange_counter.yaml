name: exchange counter
description: Offers to buy and sell hang on rows of hooks, and a wire whisks matched pairs away.
color: "DC"
exchange: true
