description: An event on a ticketing site.

fields:
  name: {type: text, description: The name of the event}
  date: {type: date, description: The date of the event}
  venue: {type: text, description: The name of the venue where the event takes place}
  ticket_price: {type: money, description: The price of a ticket}

values:
  site: {make: company, suffix: [Tickets, Live]}
  host: {make: person}
  show:
    - name: The {{ host.last }} Quartet by Candlelight
      category: Music
      about: >
        Four players, a few hundred candles and no amplification. The first half is given to Haydn, and the second
        to folk tunes arranged by the group's cellist, {{ host }}. There is one short intermission.
    - name: An Evening of True Stories
      category: Talks
      about: >
        Seven people take the stage to tell a story from their own lives, without notes. This season's theme is
        getting lost. {{ host }} hosts, and draws one last storyteller from the audience.
    - name: Silent Films With Live Piano
      category: Film
      about: >
        Three restored comedies, shown as their first audiences saw them. The pianist {{ host }} improvises the
        score from start to finish, and stays afterward to take questions about the craft.
  name: "{{ show }}"
  date: {make: date, min: 2026-01-01, max: 2027-12-31}
  doors: {make: time, min: 18:00, max: 19:30, step: 30}
  ticket_price: {make: money, min: 18, max: 55}
  places: {make: town, count: 2}
  buildings: {make: choice, of: [Hall, Playhouse, Arts Center, Assembly Rooms, Theater], count: 2}
  venue: "{{ places[0] }} {{ buildings[0] }}"
  elsewhere: "{{ places[1] }} {{ buildings[1] }}"

traps:
  tba:
    field: venue
    kind: stand_in
    why: TBA says that there is no venue to give yet.
    line: '<p><strong>Update:</strong> the venue is now confirmed as {{ venue }}.</p>'
    line_at: top
    decoy: TBA
    decoy_at: details
    decoy_line: <tr><th>Venue</th><td>TBA</td></tr>

  last-year:
    field: venue
    kind: stale
    why: The event was held there last year, and the page says it has moved.
    line: >
      <tr><th>Venue</th><td itemprop="location" itemscope itemtype="https://schema.org/Place">
      <span itemprop="name">{{ venue }}</span></td></tr>
    decoy: elsewhere
    decoy_at: about
    decoy_line: <p>Last year's evening at {{ elsewhere }} sold out, so this time we have moved somewhere bigger.</p>

  organizer:
    field: venue
    kind: role
    why: That is the society that puts the event on, not a place.
    values:
      organizer: "{{ places[1] }} Arts Society"
    line: <tr><th>Where</th><td>{{ venue }}</td></tr>
    decoy: organizer
    decoy_line: <tr><th>Organizer</th><td itemprop="organizer">{{ organizer }}</td></tr>

  ticket-outlet:
    field: venue
    kind: role
    why: That shop only sells tickets in advance.
    values:
      outlet: "{{ places[1] }} Books"
    decoy: outlet
    decoy_at: tickets
    decoy_line: <p class="muted">Prefer to pay cash? Advance tickets are also sold at {{ outlet }}.</p>

  after-party:
    field: venue
    kind: entity
    why: The after-party is held there, a walk away from the event.
    values:
      bar: "{{ places[1] }} Taproom"
    line: <p class="lead">Live at <span itemprop="location">{{ venue }}</span></p>
    line_at: top
    decoy: bar
    decoy_at: about
    decoy_line: <p>The after-party is at {{ bar }}, a short walk away.</p>

  other-event:
    field: venue
    kind: entity
    why: That is the venue of another event on the site.
    line: <tr><th>Location</th><td>{{ venue }}</td></tr>
    decoy: elsewhere
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Other events you may like</h2>
      <p><a href="/events/swing-night">Beginners' Swing Night</a> at {{ elsewhere }}</p>
      </aside>

wild:
  site: travel
  marked_up_as: Event
  others:
    [Poetry by Candlelight, The Big Winter Ceilidh, Comedy Newcomers Night, Brass Band Sing-Along,
     A Talk on Tides, Vinyl Swap and Social, Family Puppet Matinee, Tango for Absolute Beginners]
  fields:
    venue:
      property: location.name
      brief: [venue, Event venue]
      labels:
        [Venue, Where, Location, Held at _, Taking place at _, Live at _, Place, Join us at _, Staged at _,
         Happening at _, Find us on the night at _, Event location]
      lookalikes:
        [Overflow parking at _, Rehearsals were held at _, Lost property goes to _, Shuttle bus leaves from _,
         Poster photographed at _, Piano on loan from _]
