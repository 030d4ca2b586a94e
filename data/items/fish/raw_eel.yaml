name: raw eel
description: Exactly the bore of a number four pipe.
value: 55
