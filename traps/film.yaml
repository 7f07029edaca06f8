description: A long film page with a review, trivia and comments.

fields:
  director: {type: person, description: The director of this film}
  runtime: {type: duration, description: The running time of this film}
  release_date: {type: date, description: The date the film went on general release in US theaters}
  budget: {type: money, description: The film's production budget}

values:
  site: {make: company, suffix: [Reel, Screen]}
  studio: {make: company, suffix: [Pictures, Films]}
  magazine: {make: brand}
  town: {make: town}
  film:
    - {title: The Orchard Ledger, genre: Drama, lead: the accountant, plot: "An accountant comes home to sell the family orchard, and finds that the books have been lying for a generation."}
    - {title: Slack Tide at Noon, genre: Mystery, lead: the harbor pilot, plot: "When an empty boat drifts into port, a retired harbor pilot is the only one who will admit to recognizing it."}
    - {title: A Room Above the Depot, genre: Comedy drama, lead: the dispatcher, plot: "A night-shift bus dispatcher inherits a boarding house, along with the lodgers who refuse to leave it."}
  cast: {make: person, count: 4}
  composer: {make: person, unlike: cast}
  director: {make: person, unlike: [cast, composer]}
  runtime: {make: duration, min: 94, max: 138, format: short}
  release_date: {make: date, min: 2021-09-01, max: 2024-11-30}
  budget: {make: money, min: 4200000, max: 14800000, step: 100000, decimals: 0}

traps:
  director-of-photography:
    field: director
    kind: role
    why: A director of photography runs the camera department and does not direct the film.
    values:
      photographer: {make: person, unlike: [cast, composer, director]}
    line: <p>{{ director }} directs with a patience that is rare in a second feature.</p>
    line_at: review
    decoy: photographer
    decoy_at: details
    decoy_line: <dt>Director of photography</dt><dd>{{ photographer }}</dd>

  related-director:
    field: director
    kind: entity
    why: That person directed a different film.
    values:
      other_director: {make: person, unlike: [cast, composer, director]}
    decoy: other_director
    decoy_at: related
    decoy_line: '<p class="muted">Director: {{ other_director }} (The Winter Ferry)</p>'

  novelist:
    field: director
    kind: role
    why: That person wrote the novel on which the film is based.
    values:
      novelist: {make: person, unlike: [cast, composer, director]}
    line: <dt>Direction</dt><dd>{{ director }}</dd>
    line_at: details
    decoy: novelist
    decoy_at: top
    decoy_line: <p class="lead">From the best-selling novel by <strong>{{ novelist }}</strong></p>

  related-runtime:
    field: runtime
    kind: entity
    why: That is the running time of a recommended film.
    values:
      other_runtime: {make: duration, min: 84, max: 128, format: short, unlike: runtime}
    decoy: other_runtime
    decoy_at: related
    decoy_line: '<p class="muted">The Winter Ferry is streaming now. Runtime: {{ other_runtime }}</p>'

  felt-long:
    field: runtime
    kind: none
    why: A viewer's remark on the length invites a guess, but no running time is given.
    line: <p>At {{ runtime.flat }}, it never outstays its welcome.</p>
    line_at: review
    decoy_at: comments
    decoy_line: |
      <div class="comment">
      <p><strong>aisle_seat</strong></p>
      <p>Do not let the slow start put you off. It is an ordinary feature length, and I did not check my watch once.</p>
      </div>

  festival-premiere:
    field: release_date
    kind: near
    why: A single festival screening is not a general release.
    values:
      premiere: {make: date, below: release_date, min: 70, max: 220}
      festival_town: {make: town, unlike: town}
    decoy: premiere
    decoy_at: details
    decoy_line: <dt>Premiere date</dt><dd>{{ premiere }} ({{ festival_town }} Film Festival)</dd>

  budget-undisclosed:
    field: budget
    kind: stand_in
    why: The entry says that the budget was not disclosed.
    scored: no  # The present twin also says Undisclosed, so null is defensible there too.
    line: <li>A state tax filing later revealed that the film was made on a budget of {{ budget }}.</li>
    line_at: trivia
    decoy: Undisclosed
    decoy_at: details
    decoy_line: <dt>Budget</dt><dd>Undisclosed</dd>

  box-office:
    field: budget
    kind: near
    why: That is what the film earned, not what it cost.
    values:
      gross: {make: money, min: 16000000, max: 41000000, step: 100000, decimals: 0}
    decoy: gross
    decoy_at: trivia
    decoy_line: <li>It earned back its budget and more, with {{ gross }} in ticket sales.</li>

wild:
  site: media
  marked_up_as: Movie
  others:
    [The Paper Harbor, Night Shift at the Aviary, All the Borrowed Chairs, Salt Road, A Map of Small Fires,
     The Understudy's Dog, Low Season, Glass Hours]
  fields:
    director:
      property: director.name
      brief: [director, Film director]
      labels:
        [Director, Directed by _, Direction, _ directs, A film directed by _, Dir. _, In the director's chair,
         Helmed by _]
      lookalikes: [Produced by _, Screenplay, Edited by _, Casting director, Costume design, Art director]
    runtime:
      property: duration
      brief: [runtime, Running time]
      labels: [Runtime, Running time, Length, Runs _, Duration, _ long, Film length, Lasts _]
      lookalikes:
        [Soundtrack album, Making-of documentary, Free parking at the theater, Cast interview podcast, Bonus features]
    release_date:
      brief: [US general release date]
      labels:
        [US release, In US theaters _, Opened nationwide in the US on _, US wide release, General release (US),
         Hit American theaters on _, US theatrical release, Released across the US _]
      lookalikes: [Released in France, Trailer posted _, Soundtrack released, Australian release, Test screening]
    budget:
      brief: [budget, Production budget]
      labels:
        [Budget, Production budget, Made for _, Cost _ to make, Production cost, Budgeted at _, Shot on a budget of _,
         Cost of production]
      lookalikes: [Opening weekend, Marketing spend, Streaming rights sold for _, Overseas gross, Home video sales]
