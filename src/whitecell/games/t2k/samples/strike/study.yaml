# The Ghost passes over the battery, which fires if it can. What does jamming add, with stealth and without?
vary:
  Ghost.platform: [F-117A, MiG-29]
moves:
  - {plan: silent, side: Raiders, orders: {units: ["Ghost"]}}
  - {plan: jamming, side: Raiders, orders: {units: ["Ghost, jam"]}}
  - {event: aspect, fields: {unit: Ghost, aspect: front, to: [Battery]}}
  - {fields: {phases: 2}}
  - {event: aspect, fields: {unit: Ghost, aspect: bottom, to: [Battery]}}
  - {fields: {phases: 1}}

  # These need a contact, which the dice may not give.
  - optional: yes
    moves:
      - {event: lock, fields: {unit: Battery, contact: Ghost}}
      - {event: launch, fields: {unit: Battery, turns: 1}}
  - {fields: {phases: 1}}
