name: dirty ductmint
description: A sprig furred with grey fluff. {command}clean{/} it before mixing.
value: 4
color: "65"
