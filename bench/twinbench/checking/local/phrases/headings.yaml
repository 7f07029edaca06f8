# Names that head a page, labels that follow their value, and words rather than figures.
lamp:
  page: "{own} lamp | {org} // Home › Lighting // {own} lamp"
  name:
    name ; The name of the product ; The product title: >
      ^@ | {org} ; ^{org} // Lighting Furniture Sale // @ ; ^Buy @ online – {org} ; Model | [{own}] ; ^{own} // Home › Lighting // [{own}] ;
      ^[{org} {own} Desk Lamp] | {org} ; ^{org} // Home › Lighting // [{own} Floor Lamp] // ★ {rating}
    others: >
      Pairs well with @ ; Recently viewed // @ ; The successor to our best-selling @ ; Part of the @ collection
  word:
    material ; What the shade is made of: >
      Shade | [linen] ; The shade is hand-blown [glass]. ; Material: [brass] ; Cut from a single sheet of [steel]
    availability ; Whether the item is in stock: >
      [In stock] ; Availability: [Sold out] ; [Available to order]
    category ; The category the product is listed in: >
      Home › [Lighting] › Lamps ; Category: [Desk lamps] ; Filed under [Lighting]
    others: >
      Packed in recycled [cardboard] ; It looks like [marble] but is not. ; Do not clean with [steel] wool. ; Base | [oak] ;
      Also see [Rugs] ; Bulb: [sold separately]
play:
  page: "{own} | {org} Theatre // What's on // {own}"
  name:
    title ; The title of the play ; The name of the event: >
      ^@ | {org} Theatre ; ^{org} Theatre // What's on // @ ; ^Tickets for @ ; ^{org} // Menu // @ // {date}
    others: >
      From the writer of @ ; Coming next: @ ; Based on the novel @ ; Formerly titled @
  word:
    genre ; The genre of the play: >
      Genre: [Comedy] ; [Drama] · {minutes} ; A [thriller] in two acts
    language ; The language it is performed in: >
      Performed in [Spanish] ; Language | [English] ; Sung in [Italian] with captions
    others: >
      Surtitles: [English] ; Translated from the [French] ; Best known for [comedy], she tries something new here. ;
      Programme notes are also available in [German]. ; Browse [Musicals]
  person:
    director ; The director of the play: >
      Directed by @ ; @ // Director ; @ directs a cast of twelve. ; A production by @
    writer ; The playwright: >
      Written by @ ; @ // Writer ; A new play by @
    others: >
      @ // Assistant director ; Starring @ ; @ // Lighting designer ; @ was to direct but withdrew. ; Musical director | @ ;
      The first production was directed by @.
  minutes:
    running time ; The length of the performance: >
      Running time: @ ; @ // Running time ; It is all over in @. ; {date} · @ · Ages 12+
    others: >
      Interval | @ ; The bar opens @ before the show. ; Followed by a talk of @ ; The uncut version ran for @.
club:
  page: "{own} Rowing Club // About the club"
  hundreds:
    members ; The number of members the club has today: >
      @ // Members ; Today we are @ strong. ; @ members and counting ; Membership | @
    boats ; The number of boats the club owns: >
      @ // Boats ; Our fleet numbers @.
    others: >
      @ // Races won ; We began with just @ members. ; @ // Followers ; The national league has @ members. ; @ people are on the waiting list.
  name:
    club name ; The name of the organisation: >
      ^[{own} Rowing Club] | Home ; ^Contact – [{org}] ; ^[{org}] // Home About Contact ; © {year} [{org}]. All rights reserved. ;
      Welcome to [{own} Rowing Club]
    others: >
      Affiliated to [{org}] ; We race [{name} Boat Club] every spring. ; Site built by [{org}] ; Formerly [{name} Boat Club]
  money:
    membership fee ; The annual fee for an adult member: >
      @ // per year ; Adults | @ a year ; A year's membership is @. ; Subs went up from {money} to @ this year.
    others: >
      @ // joining fee ; Juniors | @ a year ; Subs went up from @ to {money} this year. ; A fee of @ a year was proposed and voted down.
paper:
  page: "{own} | The {place} Gazette // News // {own}"
  name:
    headline ; The headline of the story: >
      ^[Council backs new bridge] | The {place} Gazette ; ^The {place} Gazette // News Sport Opinion // [Storm closes coast road] ;
      ^[Why rents keep rising] // By {person}
    publication ; The name of the newspaper ; The name of the site: >
      ^{own} | [The {place} Gazette] ; ^[{place} Herald] // News Sport Opinion ; © [{place} Post]
    others: >
      Most read // [Library to close on Mondays] ; As first reported by [The {place} Times] ; Read more: [Bridge plan delayed again]
  person:
    reporter ; The journalist who wrote the story: >
      @, {place} bureau ; Reporting by @; editing by {person} ; @ // Political editor ; Story by @ ; @ reports from {place}.
    others: >
      Reporting by {person}; editing by @ ; Mayor @ welcomed the vote. ; Fact-checked by @ ; Pictured: @ ; @ // Spokesperson for the council
role:
  page: "Careers at {org} // Open role"
  name:
    job title ; The title of the position: >
      ^[Senior Data Analyst] | {org} ; ^{org} Careers // Jobs Teams // [Night Nurse] ; We are hiring a [Site Manager]. ; Position | [Payroll Clerk]
    employment type ; The type of contract: >
      [Full-time] ; Contract: [Permanent] ; {place} · [Part-time]
    others: >
      Reports to the [Head of Finance] ; You will work alongside a [Product Designer]. ; Other openings // [Office Manager] ;
      May become [permanent] later ; Browse [part-time] jobs
