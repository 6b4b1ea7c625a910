moves:
  # The aircraft stand off for a minute, beyond any missile, and listen.
  - {event: range, fields: {unit: Weasel, turns: 0}}
  - {event: range, fields: {unit: Viper, turns: 0}}
  - {event: aspect, fields: {unit: Battery, aspect: front}}
  - {side: Raiders, orders: {units: ["Weasel, jam, listen", "Viper, search flir, listen"]}}
  - {fields: {minutes: 1}}

  # They run in, and the battery has its ECM and ECCM to bring up.
  - {event: aspect, fields: {unit: Weasel, aspect: front}}
  - {event: aspect, fields: {unit: Viper, aspect: front}}
  - {event: range, fields: {unit: Viper, turns: 2}}
  - {side: Defenders, orders: {units: ["Battery, search radar, jam, counter_jam, listen, silent"]}}
  - {fields: {phases: 2}}
