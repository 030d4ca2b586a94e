name: can of milk
description: A can of goat's milk, tasting of whatever went missing yesterday.
value: 4
