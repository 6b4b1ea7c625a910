tables:
  - title: Resolution in metres (GT19)
    note: On a clear day, on the track. For a signals sensor it is how well a source is located.
    question: resolution
    rows: {vary: satellite, values: tables.satellites, label: Satellite}
    columns: {vary: elevation, values: 1..5, label: Elevation}
    cell: "{metres.least}"

  - title: Swath in miles (GT11)
    note: A target within half of it is covered.
    question: resolution
    rows: {vary: satellite, values: tables.satellites, label: Satellite}
    columns: {vary: elevation, values: 1..5, label: Elevation}
    cell: "{swath_miles}"

  - title: Hours to analyse a picture (GT5)
    note: In peacetime, for one satellite and one objective.
    question: time
    rows: {vary: satellite, values: "KH-12,Lacrosse,Yantar", label: Like a}
    columns: {vary: scope}
    cell: "{hours.least} to {hours.most}"

  - title: Hours to analyse signals (GT6, GT8)
    question: time
    fields: {tasks: [Mercury]}
    rows: {vary: bands, values: 1..3, label: Bands}
    columns: {vary: urgent, label: Urgent}
    cell: "{hours.least} to {hours.most}"

  - title: A photo satellite's sightings (GT16, GT18)
    question: mission
    fields: {satellites: ["KH-12, elevation 1"]}
    rows: {vary: weather, label: Weather}
    columns: {vary: light, values: "day,dusk"}
    cell: "{sightings_percent.least}%"

  - title: A UAV's sightings by camera (GT30)
    question: uav
    fields: {uav: Predator, sensor: eo}
    rows: {vary: weather, values: "clear,hazy,partly_cloudy,mostly_cloudy", label: Weather}
    columns: {vary: hours, values: "0.5,1,2,3", label: Hours over the target}
    cell: "{sightings_percent}%"

  - title: A UAV's accuracy (GT31)
    question: uav
    fields: {uav: Predator, sensor: eo, hours: 3}
    rows: {vary: weather, values: "clear,hazy,partly_cloudy,mostly_cloudy", label: Weather}
    columns: {vary: light, values: "day,dusk"}
    cell: "{accuracy_percent}%"

  - title: A satellite's report has no errors (GT17, GT22)
    question: accuracy
    rows: {vary: satellites, values: "KH-12,KH-12+Lacrosse,KH-12+Lacrosse+Mercury", label: Sources}
    columns: {vary: fatigued, label: After an urgent mission}
    cell: "{percent>=100}"

  - title: A failure in one week (GT25)
    question: failures
    rows: {vary: satellites, values: "KH-12,US-A,KH-12+Lacrosse+Mercury", label: Fleet}
    cells: {Chance: "{failures>=1}"}
