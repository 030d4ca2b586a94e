name: cup of latex
description: A cupful of white sap with a skin on. A kiln cures it into sheet.
value: 24
