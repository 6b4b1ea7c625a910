# Two turns of the crisis, which give nothing away. Each request is optional, since its satellite may be busy or have failed.
moves:
  - {side: Merrow, event: request, fields: {target: Kethmouth, using: [Camera]}, optional: yes}
  - {side: Merrow, event: request, fields: {target: Camp Ulvar, using: [Radar]}, optional: yes}
  - {side: Merrow, event: request, fields: {target: The Sound, using: [Listener], bands: [radio]}, optional: yes}
  - {}
  - {side: Merrow, event: request, fields: {target: Belisk, using: [Radar]}, optional: yes}
  - {}
