name: Faraday Cage
description: Earths you through the boots. Cuts Science damage by 40%.
category: protection
level: 36
drain: 20
