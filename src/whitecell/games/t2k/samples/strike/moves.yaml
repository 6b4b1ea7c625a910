moves:
  - {side: Raiders, phrase: you are on your own now}

  # The listening post finds the battery's radio. These dice are real ones: the battery's ECCM and its sweep of an
  # empty sky, then the listening of Ghost and of the post.
  - {event: aspect, fields: {unit: Battery, aspect: away, to: [Ghost]}}
  - {dice: [6, 11, 4, 9]}
  - {side: Raiders, event: work, fields: {unit: Post, task: code, contact: 1}}

  # Two hours pass, which is the longest that a simple code can hold.
  - {side: Raiders, orders: {units: ["Ghost"]}}
  - {fields: {minutes: 120}}

  # The strike comes in head on. The Defenders throw their own die, and are told what an empty sky would tell them.
  - {event: aspect, fields: {unit: Ghost, aspect: front, to: [Battery]}}
  - {event: aspect, fields: {unit: Battery, aspect: front}}
  - {side: Defenders, event: search, fields: {unit: Battery, sensor: radar}, dice: [12]}
  - {side: Raiders, orders: {units: ["Ghost, jam, listen"]}}
  - {side: Raiders, event: work, fields: {unit: Post, task: jamming, contact: 1}}
  - {}

  # It passes overhead, and this time they have it.
  - {event: aspect, fields: {unit: Ghost, aspect: bottom, to: [Battery]}}
  - {side: Defenders, event: search, fields: {unit: Battery, sensor: radar}, dice: [2]}
  - {side: Defenders, event: lock, fields: {unit: Battery, contact: 1}}
  - {side: Defenders, event: launch, fields: {unit: Battery, turns: 3}}
  - {side: Raiders, event: chaff, fields: {unit: Ghost, phases: 3}}
  - {event: aspect, fields: {unit: Ghost, aspect: rear, to: [Battery]}}
  - {fields: {phases: 3}}

  # The strike is away, and the scene is left in play.
  - {event: aspect, fields: {unit: Ghost, aspect: away}}
  - {fields: {minutes: 1}}
