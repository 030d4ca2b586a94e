name: share certificate
description: One hundred ordinary shares in the House of Icarus. The Bourse believes they will recover.
value: 400
stackable: true
color: "DE"
