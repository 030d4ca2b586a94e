name: moth hide
description: A silvery pelt from something that lives in vacuum and eats foil.
value: 980
