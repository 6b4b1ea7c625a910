# Is the battery's radar worth being heard for?
moves:
  - {plan: radar on, side: Defenders, orders: {units: ["Battery, search radar, silent"]}}
  - {plan: radar off, side: Defenders, orders: {units: ["Battery, silent"]}}
  - {event: aspect, fields: {unit: Battery, aspect: front}}
  - {event: aspect, fields: {unit: Viper, aspect: front, to: [Battery]}}
  - {fields: {phases: 4}}
