rules:
  - id: GT1
    title: The satellites
    basis: [printed, ruling]
    text: >
      Each type has a sensor, a best resolution, a swath, a number of revolutions a day and perhaps a dwell time, and
      can or cannot manoeuvre. There are 21. FSW is a Yantar, DFH-10 is a US-A with no reactor, and Badr-B, Rohini-II and
      Ofeq are Shenzou-2s.
    rulings:
      - ruling: The table beats the descriptions. Lacrosse resolves 0.5 m, Oblik 1 m, and Tselina II covers 5,000 miles.
        reason: The rules send the umpire to the table, and the descriptions disagree with it and with each other.
      - ruling: An Orlets is a Yantar that manoeuvres and has 22 capsules. US-K is another name for the Oko.
        reason: The Orlets has no row, and is described only by how it differs from a Yantar.

  - id: GT2
    title: Families
    basis: [printed, ruling]
    text: Sensors are of three families, photo, radar and signals. The first two make pictures (IMINT).
    rulings:
      - ruling: >
          Photo is photo-optic and EO-IR. Radar is Lacrosse, Oblik, US-A and DFH-10. Signals is Ranger, Mercury, Prowler,
          Oko and both Tselinas.
        reason: The bonuses count "types" without defining them, and the best mission is said to have one of these three.

  - id: GT3
    title: What sensors find
    basis: [printed, ruling, house]
    text: >
      Cloud, darkness and camouflage defeat a photo sensor. At night EO-IR finds only what is hot and not netted, and a
      decoy deceives it. Radar works in any sky but can be jammed. Lacrosse and Oblik also find moving vehicles, bunkers
      down to 3 m, and submarines at periscope depth. US-A, DFH-10, Ranger and Tselina I watch only the sea. A signals
      sensor finds what emits in a chosen band, and Ranger, Tselina I and Oko also find heat. Tselina I needs eight craft.
      Stand-ins: with fewer, its pS and precision fall in proportion; a jammer blinds other sides' radar for 10 miles;
      and the list of bands.
    rulings:
      - ruling: A signals sensor's resolution is how closely it locates an emitter. Each fix is scattered within it.
        reason: It makes no picture, and the Tselina I's figure is the distance to which it is said to fix a source.
      - ruling: US-A and DFH-10 detect any ship on the surface, a surfaced submarine included, whatever GT21 says.
        reason: They exist to find ships, and at 25 m the reporting table would hide a frigate from them.
      - ruling: >
          Ranger and Tselina I find the heat of ships, and Oko that of whatever GT21 lets 25 m detect. Cloud hides heat as
          it does a picture.
        reason: The first two watch the sea, the Oko's resolution is said to be poor, and no infra-red sensor sees through cloud.
      - ruling: Listening to radio takes in HF, VHF and UHF. Listening to one of those finds only what is said to emit in it.
        reason: They are radio bands, and a team cannot know which word the umpire used.
      - ruling: A Prowler hears only telemetry.
        reason: It is described as built for that, and the Mercury as the one that hears everything.
      - ruling: EO-IR sees through camouflage only if the object is hot and not netted.
        reason: It is only a little harder to fool, and infra-red is what it has over film.
      - ruling: A decoy counts as hot, and every sensor that finds it takes it for what it imitates.
        reason: No way of unmasking one is given. The umpire can reword the entry.

  - id: GT4
    title: A request
    basis: [printed, house]
    text: >
      A team names an area and its objectives, and only objects that match are reported. The area's size makes the scope
      spot, zoom or wide. Stand-ins: a radius of up to 5 miles is spot and up to 30 zoom, and each objective after the
      first adds 2 hours. The words that name each class are a stand-in too.

  - id: GT5
    title: Time for pictures
    basis: [printed, ruling]
    text: Analysis takes a d6 times 6 hours for spot, 8 for zoom or 12 for wide. Film adds 24.
    rulings:
      - ruling: >
          The formula beats the other delays given for film, except that in wartime a Yantar, FSW or Orlets takes d3 x 12
          hours in all. A mission made only of those gains nothing more from GT10, and one that includes any takes at least 12.
        reason: The descriptions give three different delays, and only that one is tied to a stage of the game.

  - id: GT6
    title: Time for signals
    basis: [printed]
    text: Analysis takes 24 hours, plus a d6 times 8 hours for each band.

  - id: GT7
    title: Several satellites
    basis: [printed, ruling]
    text: With two or more satellites, add their times and take off 6 hours for each.
    rulings:
      - ruling: Then add GT4's hours once, apply GT9 rounding up, and then take off GT8's days.
        reason: No order is given, and this one makes each adjustment to the whole mission.
      - ruling: No mission takes under 6 hours.
        reason: The formulas can reach zero or less, and 6 is the least for one satellite.

  - id: GT8
    title: Urgent missions
    basis: [printed, ruling]
    text: >
      An urgent mission is 1 to 3 days faster. Until it is done all the agency's other work waits, whether or not it uses
      satellites. The umpire keeps a tally of urgent missions, and of those that found danger, for the final evaluation.
    rulings:
      - ruling: The gain is d3 days off the total. Choosing urgent after the estimate makes no roll again.
        reason: The die is not named, and teams are meant to choose once they have heard the estimate.
      - ruling: Film still takes 24 hours to come back. Only GT5's wartime Yantar is ever faster.
        reason: Urgency hurries the analysts, and not the capsule.
      - ruling: The hold starts when the mission is made urgent and needs no authorisation. Satellites still collect during it.
        reason: It is the analysts who are taken off other work.
      - ruling: Urgent missions queue, in the order that they were made urgent.
        reason: Each would otherwise hold up the other.

  - id: GT9
    title: Fatigue
    basis: [printed, ruling, house]
    text: >
      For a week after an urgent mission ends, missions are slower and less accurate (GT22). Stand-in: 25% longer, or 50%
      if any of the sensors is radar.
    rulings:
      - ruling: A mission suffers if its last pass falls within that week, or while an urgent mission is ahead of it.
        reason: Either way its analysis starts with tired staff. One that was already under way is only delayed.

  - id: GT10
    title: War footing
    basis: [printed, ruling]
    text: >
      In wartime, over a declared war zone, or at DEFCON 2 or 1, a mission has urgent speed with no hold and no fatigue.
      In Stage III the umpire may let a satellite report in real time.
    rulings:
      - ruling: Wartime's gain is the same d3 days as an urgent mission's. Analysis that has begun keeps its terms.
        reason: No figure is given, and a raised posture is said to make urgent missions the normal thing.
      - ruling: A film craft is never real-time.
        reason: Its pictures have to be brought down.

  - id: GT11
    title: Cover
    basis: [printed, ruling]
    text: >
      A satellite covers what lies within half its swath of its track, or of its station. A photo or radar swath is 100
      miles narrower for each level under E5. Craft of six revolutions a day use every other line.
    rulings:
      - ruling: Miles are statute miles, and the levels are E1 to E5.
        reason: Nautical miles are named where they are meant, and E5 is the only level that the text gives.

  - id: GT12
    title: The tracking map
    basis: [house]
    text: >
      The published map is lost, and this stand-in is a game board. On a sphere of radius 3,958.8 miles a track runs over
      both poles every two hours, while the Earth turns 15 degrees an hour, so it repeats daily. Orbit 1 crosses the
      equator northward at 0 degrees at 10:30 UTC, and Orbit 2 at 15 E at 09:30, so that
      its daylight passes fall midway between Orbit 1's. Six-revolution craft use the first,
      third and later odd revolutions from there. It is day when the sun is above 6 degrees, and night below -6.

  - id: GT13
    title: Out of view
    basis: [printed, ruling]
    text: >
      For a target that is out of view, try a higher level and then another track. The mission waits until the team
      authorises it, so fuel is never spent unasked.
    rulings:
      - ruling: A photo satellite takes its first pass by day, or else at dawn or dusk. Only EO-IR falls back on night.
        reason: No team would choose a blind pass.
      - ruling: If the team declines, or a satellite is lost, the mission goes on with the rest. With none it is scrubbed.
        reason: The others can still see the target.

  - id: GT14
    title: Manoeuvres
    basis: [printed, ruling, house]
    text: >
      A manoeuvre changes the level, or the track so as to pass over a place at a time of day, or slows the craft for one
      more hour of dwell. However large, it costs 10% of a full tank. If no time is named it is mid-morning at the
      place. Dwell is how long after its pass a real-time satellite can still look. Every manoeuvre changes the time of
      the craft's passes. Stand-in: each level up makes them 20 minutes later and each level down 20 earlier, over the
      same ground.
    rulings:
      - ruling: One order is one manoeuvre, whatever it changes, and only craft that the table calls manoeuvrable make one.
        reason: The cost is said not to depend on how the orbit is changed.
      - ruling: Slowing gives its hour of dwell for the craft's next look, and leaves its passes an hour late from then on.
        reason: It is said to slow only for a time, and to arrive at another time afterwards.
      - ruling: A new track passes over its place at the time that is named, whatever the level.
        reason: The team chooses that time.
      - ruling: The umpire may refuel an 8X.
        reason: It is built to be refuelled by the shuttle, but no rule says when.

  - id: GT15
    title: Knowing the enemy's passes
    basis: [printed, ruling, house]
    text: >
      A side with good intelligence knows when other sides' satellites pass, except the KH-13. After a manoeuvre it goes
      on believing the old times. Stand-in: for 7 days. Stand-in for lying low: during a pass that its side knows of, a
      unit is silent and under cover. Radar still finds a surface ship or a fixed site.
    rulings:
      - ruling: A craft that has used its last capsule stays on the enemy's list until its life would have ended.
        reason: It still passes, and dropping it would tell the enemy how many missions it had flown.

  - id: GT16
    title: Weather
    basis: [printed, ruling, house]
    text: >
      Weather lowers the percentage of sightings, pS, and the smallest objects are left out first. Thin smoke is partly
      cloudy and thick smoke mostly cloudy. Stand-in, for photo sensors: hazy takes off 10, partly cloudy 30, mostly
      cloudy 70 and overcast 100. Stand-in where the weather is changeable: each day a d6 makes it two steps clearer, one,
      one, no different, one step cloudier or two.
    rulings:
      - ruling: The number kept is rounded to the nearest. A group listed as one object is one sighting.
        reason: No rounding is given, and the umpire's list decides what is reported together.
      - ruling: The best sensor's pS counts, but a sensor whose own pS is 0 adds nothing to the report.
        reason: Adding a satellite should never make a mission worse, nor let a camera see through overcast.

  - id: GT17
    title: More than one family
    basis: [printed, house]
    text: >
      One d6 raises both pS and accuracy, after all losses, to 100 at most. Stand-in, by face: two families add 0, 0, 2,
      5, 10 or 15, and three add 0, 2, 5, 10, 15 or 25.

  - id: GT18
    title: Other hindrances
    basis: [printed, house]
    text: >
      The umpire may allow for terrain masking, dawn or dusk, backscatter within 1 km, the swath's outer tenth, a vertical
      view and a rush. Masking grows as the view gets more oblique. Stand-in: each takes 10 off pS, and masking 20 in
      the outer half of the swath. Masking and backscatter cost only the objects that lie in them. A vertical view applies
      only when the umpire says so, and the umpire can change any of them.

  - id: GT19
    title: Resolution
    basis: [printed, ruling, house]
    text: >
      The levels are 0.05, 0.1, 0.3, 0.5, 1, 2, 3, 5 and 10 metres. Stand-in: a sensor is at its best at E1, and one step
      worse for each level above.
    rulings:
      - ruling: 0.15 m stands until it is degraded, and its first step is 0.3. After 10 comes 25, which is the worst.
        reason: The specification table has both figures, and the list of levels has neither.
      - ruling: Signals sensors do not degrade.
        reason: The steps are all about pictures.

  - id: GT20
    title: Losing resolution
    basis: [printed, ruling]
    text: >
      In haze a d6 of 3 to 6 loses a step, and a 1 or 2 loses two near a city. Radar loses a step for objects within
      1 km of a cause of backscatter. The swath's outer fifth loses one. A rush loses one on a d6 of 1 to 3, and two on 4 to 6.
    rulings:
      - ruling: Haze affects only photo sensors. The outer fifth starts beyond 80% of half the swath.
        reason: Radar sees through cloud, and the swath has an edge on each side.
      - ruling: Backscatter costs one step, however many causes are near.
        reason: The step is lost if any of the causes exists.
      - ruling: A rush is not the same as urgent, and the umpire says how much time it saves.
        reason: The two have different penalties, and no gain is given for a rush.

  - id: GT21
    title: What can be reported
    basis: [house]
    text: >
      The published table is lost. In the stand-in each class has a coarsest resolution at which it is detected,
      recognised by class, identified by side and type, and described in detail. A signals sensor instead gives the
      emitter's class, band and position.

  - id: GT22
    title: Accuracy
    basis: [printed, ruling]
    text: >
      Accuracy starts at 100. On a d6 of 1 followed by 1 to 3 it loses 5, so that one entry in 20 is wrong. Within a week
      of an urgent mission the check is made twice.
    rulings:
      - ruling: The two losses add up.
        reason: A second failure would otherwise cost nothing.
      - ruling: A fraction of an error is the chance of one more. The entries that are wrong are picked at random.
        reason: A report of under 20 entries would otherwise always be perfect.

  - id: GT23
    title: Deviation
    basis: [printed, house]
    text: >
      Each error has a deviation of d10 with one family, d6 with two and d4 with three. 1 is slight and 10 is wholly
      wrong. Stand-in for drafting it: the count is out; from 3 so is the position, from 5 the type, from 7 the
      class, and at 10 the side. Nothing is put where it could not be, such as a port inland. The umpire may reword it.

  - id: GT24
    title: The clock
    basis: [printed, ruling, house]
    text: >
      The clock, tracks, levels and fuel are kept up to date from mission to mission. Stand-in: a team's analysts number
      its contacts, and tell what is new, has moved or was not seen again from its own reports alone. A picture never
      drops a contact that is known only by its signals, and listening drops none.
    rulings:
      - ruling: All teams share one clock. Analysis starts at a mission's last pass, and its report arrives when due.
        reason: Moving the clock by each mission's own time would put teams on different dates.
      - ruling: When it is run on to the next thing due, the clock stops at the next 00, 06, 12 or 18 hours.
        reason: Every team sees it, and the minute of a pass would show which satellite was looking, and where.

  - id: GT25
    title: Failures
    basis: [printed, ruling, house]
    text: >
      Each week, before its missions and even if idle, a satellite fails on a d100 of 98 or more. Stand-ins: the US-A
      fails on 95 or more. A d6 then gives 1 to 3, out for a week; 4, one step worse for good; 5, 20% of its fuel lost or,
      if it has none, as 4; and 6, lost.
    rulings:
      - ruling: Each satellite rolls. With the failures option set to per_side, a side rolls once, and the victim is picked at random.
        reason: The text can be read either way. With 15 satellites it is 37% a week against 3%.

  - id: GT26
    title: Launch warning
    basis: [printed, ruling]
    text: A Prowler detects a launch in its area 95 times in 100.
    rulings:
      - ruling: Each Prowler rolls for each launch.
        reason: The chance is given for one satellite and one missile.

  - id: GT27
    title: Film craft expire
    basis: [printed, ruling]
    text: >
      A Yantar lasts two months, a Shenzou-2 two to six, and an Orlets six to twelve or until its capsules are used. Only
      the Orlets can manoeuvre, so the others are launched for a target.
    rulings:
      - ruling: The scenario gives the date, and otherwise it is the longest. Each mission uses one capsule.
        reason: Only ranges are printed.
      - ruling: With the umpire's consent a team launches a satellite, on a track over the place that it names.
        reason: Film craft are said to be launched often and for a target, but no rule says how.

  - id: GT28
    title: Other satellites
    basis: [printed, house]
    text: >
      A side with no weather satellite gets worse forecasts, less often. Communications and navigation satellites are
      only a note for the umpire. Stand-in: a forecast comes daily and is right 5 times in 6, or without a satellite
      every third day and 3 times in 6. A wrong one is out by one step of cloud.

  - id: GT29
    title: The UAVs
    basis: [printed, ruling, house]
    text: >
      The Predator has EO, IR, a radar of 0.3 m, a range of 400 nautical miles, 70 knots and 40 hours aloft. The Global
      Hawk has EO and radar, flies 3,000 miles out, stays 24 hours and takes 5 to 10 days to prepare. Only BLUFOR has
      those two, which are played like satellites: three Global Hawks, and two detachments of four Predators. The Outrider
      has EO and IR, sees through smoke and takes 3 to 5 days to prepare. The Pioneer carries EO or IR, needs no
      preparation, and comes five to a unit with one aloft on a mission. For these two the umpire enters what was seen in
      TacOps, or uses GT30. Stand-ins: 0.3 m where no resolution is printed, the Predator's cameras included; 340 knots
      for the Global Hawk; a Predator covers a radius of 30 miles; the tactical pair cover 5, within 100 nautical miles of
      their base; and an Outrider unit has one aircraft unless the scenario says more.
    rulings:
      - ruling: Preparation takes d6 + 4 days for a Global Hawk and d3 + 2 for an Outrider, for each mission.
        reason: Only the ranges are printed.
      - ruling: A Global Hawk covers a radius of 135 miles. A larger area is cut to a UAV's radius, and the team is told.
        reason: It is said to view an area as large as Illinois.
      - ruling: The range of a unit with no base is the umpire's to judge.
        reason: A tactical UAV goes with the troops, who are on the umpire's map.
      - ruling: The tactical pair is the Outrider and the Pioneer, and their reports need no analysis.
        reason: The text once names the Predator instead, against all the rest. In TacOps what they see is known at once.
      - ruling: A Predator or Global Hawk uses its radar, unless the request names another sensor.
        reason: A team need only state a target and an objective, and nobody knows the light or the sky so far ahead.
      - ruling: An aircraft is tied up until its mission's report is in.
        reason: No time is given for its return and servicing.

  - id: GT30
    title: A UAV's sightings
    basis: [printed, house]
    text: >
      A UAV sees everything in three hours. Stand-in for the lost formula: pS is 100 times its hours over 3, up to 100,
      less GT16 for a photo sensor and less GT18. GT20 applies to its resolution. The source waives a Daylight
      Factor that it never gives, and GT18's dawn and dusk still apply.

  - id: GT31
    title: A UAV's accuracy
    basis: [printed, ruling]
    text: >
      Accuracy is 100, less 5 if hazy or partly cloudy, 10 if mostly cloudy, and 10 at dawn or dusk. Deviation is a d6,
      or a d10 in tactical combat.
    rulings:
      - ruling: This takes the place of GT22. Overcast also costs 10.
        reason: The UAV rules have their own section on accuracy, and it stops at mostly cloudy.

  - id: GT32
    title: A crisis, and its warning
    basis: [house]
    text: >
      This rule is ours, and is not in the supplement. It applies only to a scenario that has a crisis. The other
      side's plan, its day and its variations are dealt in secret as the clock first moves. One team must give one
      warning before that day begins. Meanwhile each of its satellites takes one mission at a time, its pictures have a
      largest radius, and it can neither change its posture nor launch a satellite. The right kind of plan scores 30,
      and nothing else scores without it. The right place scores 20. The very day scores 25, and one day out 15. If all
      three have scored, each day of notice scores 5, up to 25. Each urgent mission that reported nothing which the plan
      marks as dangerous costs 10, which is our form of GT8's final evaluation. A score of 80 wins.
