description: A story in a local newspaper.

fields:
  headline: {type: text, description: The headline of the story}
  author: {type: person, description: The reporter who wrote the story}
  published_date: {type: date, description: The date the story was first published}
  publisher: {type: text, description: The name of the newspaper}

values:
  town: {make: town}
  street: {make: street}
  masthead: [Courier, Gazette, Ledger, Observer]
  publisher: "The {{ town }} {{ masthead }}"
  story:
    - headline: Council backs plan to reopen the {{ street.name }} footbridge
      lead: The {{ town }} council has voted to repair the footbridge that links the east bank with the town center.
      detail: >
        The bridge was closed after inspectors found corrosion in its main supports, leaving walkers and cyclists
        with a long detour along the highway. A state grant will cover most of the work.
      quote: Children should not have to walk beside trucks to get to school
      objection: Opponents argued that a new bridge would last longer.
      subject: footbridge
    - headline: Old {{ street.name }} depot to become a public library
      lead: The {{ town }} council has approved a plan to move the town library into a disused freight depot.
      detail: >
        The brick building will hold a children's room, study spaces and a small cafe, and will keep its original
        loading doors. The present library, which floods in heavy rain, is to be sold.
      quote: We get twice the space and save a building people love
      objection: Some neighbors remain worried about parking.
      subject: depot
    - headline: Covered market on {{ street.name }} wins approval
      lead: The {{ town }} council has cleared the way for a year-round market on the site of a former bus garage.
      detail: >
        The hall will have room for forty stalls, with first refusal going to growers from the county. Traders
        now work from a parking lot and lose much of their winter business to the weather.
      quote: This gives people a reason to come downtown in any season
      objection: Several shop owners spoke against the plan.
      subject: market site
  headline: "{{ story }}"
  author: {make: person}
  councillor: {make: person}
  published_date: {make: date, min: 2019-01-01, max: 2025-06-30}

traps:
  last-updated:
    field: published_date
    kind: near
    why: The date of the latest update is not the date of first publication.
    values:
      updated: {make: date, above: published_date, min: 20, max: 400}
    decoy: updated
    decoy_line: <p class="muted">Last updated {{ updated }}</p>

  correction:
    field: published_date
    kind: near
    why: That is when a correction was added to a story already published.
    values:
      corrected: {make: date, above: published_date, min: 3, max: 20}
    line: >
      <p class="muted">Published
      <time itemprop="datePublished" datetime="{{ published_date.machine }}">{{ published_date }}</time></p>
    decoy: corrected
    decoy_at: end
    decoy_line: >
      <p class="muted"><em>Correction, {{ corrected }}: An earlier version of this story misspelled
      the name of a council member.</em></p>

  upcoming-hearing:
    field: published_date
    kind: entity
    why: That is the date of a hearing that the story announces.
    values:
      hearing: {make: date, above: published_date, min: 15, max: 60}
    line: <p class="muted">{{ published_date.full }}</p>
    decoy: hearing
    decoy_at: end
    decoy_line: <p>A public hearing on the design will be held on {{ hearing }}.</p>

  earlier-story:
    field: published_date
    kind: entity
    why: That is the date of an earlier story, which this one links to.
    values:
      earlier: {make: date, below: published_date, min: 30, max: 300}
    line: >
      <p class="muted">Posted on
      <time itemprop="datePublished" datetime="{{ published_date.machine }}">{{ published_date.medium }}</time></p>
    decoy: earlier
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Earlier coverage</h2>
      <p><a href="/local/survey">Residents split over future of {{ story.subject }}</a> ({{ earlier.medium }})</p>
      </aside>

  file-photo:
    field: published_date
    kind: entity
    why: That is when an archive photograph was taken.
    values:
      taken: {make: date, below: published_date, min: 200, max: 900}
    line: <p class="muted">This story was first published on {{ published_date }}.</p>
    line_at: end
    decoy: taken
    decoy_at: photo
    decoy_line: |
      <figure style="margin:1em 0">
      <div role="img" aria-label="The {{ story.subject }}" style="height:9em;background:linear-gradient(#b9c7d6,#7d8b78)"></div>
      <figcaption class="muted">The {{ story.subject }} on {{ taken }}. (File photo)</figcaption>
      </figure>

  terms-revised:
    field: published_date
    kind: entity
    why: That is the date of the site's terms of use.
    values:
      terms: {make: date, below: published_date, min: 60, max: 700}
    line: '<p class="muted">Date: {{ published_date }}</p>'
    decoy: terms
    decoy_at: footer
    decoy_line: <p>Terms of use effective {{ terms }}</p>

wild:
  site: media
  marked_up_as: NewsArticle
  others:
    ["Library in {{ town }} to open on Sundays", "{{ town }} bus route saved after petition",
     "Flood wall for {{ town }} clears first hurdle", "{{ town }} school choir reaches final",
     "Bakery returns to {{ street.name }}", "Otters spotted near {{ town }}"]
  fields:
    published_date:
      property: datePublished
      brief: [Publication date, Date first published]
      labels:
        [Published _, Posted _, First published, Publication date, Filed _, Originally posted on _, Ran on _,
         Online since _, Story date, Posted on, Went live _, Date published]
      lookalikes:
        [Main photo taken _, Reporter on staff since _, Our corrections policy dates from _, Map data as of _,
         Previous council vote, Related petition opened _]
    headline:
      brief: [headline, Title]
