name: potato
description: It has kept the population alive for two centuries, and gets no thanks.
value: 2
