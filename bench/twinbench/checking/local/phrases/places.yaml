concert:
  page: "{own} live | {org} Tickets // {own} live"
  date:
    date ; The date on which the concert takes place ; The day of the event: >
      @ ; When: @ ; Date | @, {time} ; Join us on @ for one night only. ; Moved from {date} to @ ; New date: @ ; Save the date: @
    sale date ; The date tickets go on sale: >
      Tickets on sale @ ; Booking opens on @. ; General sale | @
    others: >
      Moved from @ to {date} ; Originally scheduled for @ ; Refunds until @ ; Date: [To be announced] ; Last year's show, on @, sold out. ;
      Also coming up // {name} Quartet – @ ; Early-bird prices end @ ; The show on @ has been cancelled. ; Rain date: @
  time:
    start time ; The time the performance begins: >
      Starts at @ ; Doors {time}, show @ ; Curtain up | @ ; The band is on at @. ; {date} at @
    doors ; The time the doors open: >
      Doors @, show {time} ; Doors open: @ ; Come in from @.
    others: >
      Ends around @ ; Box office closes at @ ; Last train home: @ ; Pre-show talk at @ ; Curfew | @
  venue:
    venue ; The venue where the concert is held: >
      Venue: @ ; @, {place} ; Live at @ ; Where // @ ; We have moved from {venue} to @. ; It all happens at @.
    others: >
      After-party at @ ; We have moved from @ to {venue}. ; Park at @ ; Venue: [Secret location] ; Collect tickets from @ ;
      Last year we filled @. ; Venue | [Announced soon] ; Five minutes' walk from @
  money:
    ticket price ; The price of a standard adult ticket: >
      Tickets @ ; General admission | @ ; Adults @, children {money} ; Entry is @. ; @ plus booking fee
    child price ; The price of a child's ticket: >
      Adults {money}, children @ ; Under 16s | @ ; Kids get in for @.
    others: >
      Booking fee @ ; VIP package | @ ; Parking: @ ; Early bird (sold out) @ ; Concessions @ ; Last year we raised @. ; Family ticket: @
  org:
    organiser ; The organiser of the event: >
      Organised by @ ; Presented by @ ; Your host: @ ; @ invites you to an evening of song.
    others: >
      Sponsored by @ ; Ticketing by @ ; Catering | @ ; In aid of @ ; Media partner: @
rental:
  page: "Studio to let in {place} | {org} // Bright studio near the park"
  money:
    rent ; The monthly rent ; The rent now asked for this flat: >
      @ pcm ; Rent | @ per month ; Available at @ a month, bills excluded. ; @/mo ; Rent reduced to @ (was {money})
    deposit ; The security deposit: >
      Deposit: @ ; We hold @ against damage. ; Bond | @
    others: >
      Bills are about @ a month. ; Parking space @ per month ; The last tenant paid @. ; Average rent in this area: @ ;
      Nearby // Loft on Mill Road, @ pcm ; Application fee | @ ; Rent: [On application] ; Tenants must earn at least @.
  hundreds:
    floor area ; The living area of the flat: >
      [@ sq ft] ; Floor area | [@ sq ft] ; It offers [@ sq ft] of living space.
    others: >
      Shared garden of [@ sq ft] ; Balcony | [@ sq ft] ; The unit next door measures [@ sq ft]. ; Storage locker: [@ sq ft]
  date:
    available from ; The date a tenant can move in: >
      Available from @ ; Move in on @ ; Vacant from | @
    others: >
      Listed on @ ; Open viewing: @ ; Lease ends @ ; Boiler serviced @ ; Applications close @
  person:
    agent ; The letting agent to contact: >
      Agent: @ ; Call @ to arrange a viewing. ; Marketed by @ ; Your contact // @
    others: >
      Landlord | @ ; Designed by the architect @ ; Photos by @ ; “Great service” – @ ; Mortgage adviser: @
museum:
  page: "Visit | {own} Museum // Plan your visit"
  time:
    opening time ; The time the museum opens on weekdays: >
      Monday to Friday | @ – {time} ; We open at @ on weekdays. ; Open daily from @
    closing time ; The time the museum closes on weekdays: >
      Monday to Friday | {time} – @ ; On weekdays the galleries shut at @. ; Open daily until @
    others: >
      Last entry @ ; Sunday | @ – {time} ; The café opens at @. ; Guided tour at @ ; Saturday | {time} – @ ; Phone lines close at @
  year:
    founded ; The year the museum was founded: >
      Founded in @ ; Est. @ ; We first opened our doors in @. ; Telling the town's story since @
    others: >
      Renovated in @ ; © @ ; The building dates from @. ; Museum of the Year @ ; Our founder was born in @. ; We moved here in @. ;
      Our sister museum was founded in @.
  person:
    director ; The current director of the museum: >
      Director: @ ; The museum is led by @. ; @, Director ; @ took over as director from {person}.
    founder ; The founder of the museum: >
      Founded by @ ; @ started the collection in a shed. ; Founder | @
    others: >
      Deputy director: @ ; {person} took over as director from @. ; Former director @ returns for a talk. ; Chair of trustees | @ ;
      Curator: @ ; Director: [Position vacant] ; @, Director of Marketing ; Assistant to the director: @
  phone:
    phone ; The museum's main phone number ; The general telephone number: >
      Tel. @ ; Phone | @ ; Call us on @ ; @ ; Switchboard: @ ; Tel {phone} is for schools. Everyone else should ring @. ; T: @ F: {phone}
    fax ; The fax number: >
      Fax @ ; T: {phone} F: @ ; Send faxes to @.
    others: >
      Press office: @ ; Our old number, @, no longer works. ; Local taxis | @ ; Café bookings: @ ; Tourist information office // @ ;
      Out-of-hours emergencies only: @
  street:
    address ; The street address that visitors go to: >
      @, {place} ; Find us at @ ; Address | @ ; We have moved from {street} to @.
    others: >
      Registered office: @ ; Deliveries only: @ ; Nearest car park | @ ; We have moved from @ to {street}. ; Our shop in town is at @.
campsite:
  page: "{own} Campsite, {place} // {own} Campsite"
  money:
    nightly rate ; The price of a tent pitch for one night: >
      @ per night ; Tent pitch | @ a night ; Pitch your tent for @ a night.
    others: >
      Dogs @ per night ; Weekly rate: @ ; Cabins | @ a night ; Tourist tax of @ a night ; Last season a pitch was @. ;
      Other sites nearby // {name} Farm, @ per night ; Key deposit @
  time:
    arrival time ; The earliest time of arrival: >
      Arrive from @ ; Pitches are ready at @. ; Arrival | @
    departure time ; The time by which guests must leave: >
      Please leave by @ ; Departure: @ ; Pitches must be clear by @.
    others: >
      Quiet hours from @ ; The gate is locked at @. ; Stay until @ for a small fee ; Shop opens | @
  count:
    pitches ; The number of pitches on the site: >
      @ pitches ; Pitches | @ ; There is room for @ tents and vans.
    distance to beach ; How far away the beach is: >
      Beach: [@ km] ; The sea is [@ km] away. ; [@ km] from the sand
    others: >
      Only @ pitches left ; We plan to add @ pitches. ; Station | [@ km] ; @ showers ; [@ km] of footpaths ; @ of the pitches have power.
trail:
  page: "{own} Ridge walk | {org} // {own} Ridge walk"
  count:
    distance ; The length of the whole walk: >
      Distance | [@ miles] ; A loop of [@ miles] ; You will cover [@ miles] in all. ; [@ miles] · Moderate
    others: >
      [@ miles] from {place} ; A shortcut trims it to [@ miles]. ; The first [@ miles] are flat. ; More walks // {name} Lake, [@ miles]
  thousands:
    ascent ; The total elevation gain: >
      Ascent: [@ ft] ; You climb [@ ft] along the way. ; Elevation gain | [@ ft]
    highest point ; The altitude of the highest point: >
      Summit | [@ ft] ; The path tops out at [@ ft]. ; Max. altitude: [@ ft]
    others: >
      The car park lies at [@ ft]. ; Descent | [@ ft] ; The neighbouring peak reaches [@ ft].
  place:
    start ; The village where the walk starts: >
      Start: @ ; Set off from @. ; From @ to {place}
    finish ; The village where the walk ends: >
      Finish | @ ; From {place} to @ ; You come down into @ at the end of the day.
    others: >
      Via @ ; Stop for lunch in @. ; Nearest hospital: @
parcel:
  page: "Track your order | {org} // Order details"
  date:
    delivery date ; The date the parcel is now expected: >
      Arriving @ ; Estimated delivery | @ ; It should reach you on @. ; Delayed: now expected @
    order date ; The date the order was placed: >
      Ordered on @ ; Order placed | @ ; Thanks for your purchase of @.
    others: >
      Shipped @ ; Previously expected @ ; Return by @ ; Your last order arrived on @. ; Card expires | @
  money:
    total ; The total amount charged for the order: >
      Total | @ ; Grand total: @ ; We charged @ to your card. ; Amount paid @
    tax ; The tax on the order: >
      Sales tax | @ ; Includes @ VAT
    others: >
      Subtotal | @ ; Discount: @ ; Total before tax: @ ; Gift card balance @ ; Total savings | @ ; Insured for @
  code:
    tracking number ; The carrier's tracking number: >
      Tracking no. @ ; Follow your parcel with the code @. ; Consignment | @
    order number ; The number of the order: >
      Order @ ; Order ID: @ ; Your order reference is @.
    others: >
      Customer number: @ ; Invoice | @ ; Return label @
gym:
  page: "{own} Fitness, {place} // Evening yoga class"
  minutes:
    class length ; How long one class lasts: >
      Duration | @ ; Each session runs for @. ; @ · All levels
    others: >
      Arrive @ early ; Ends with @ of relaxation ; @ from the station ; Other classes // Spin, @ ; Free parking for @ ; Classes used to last @.
  person:
    teacher ; The person who teaches this class: >
      With @ ; Teacher: @ ; @ guides you through every pose. ; Led by @
    others: >
      Studio manager | @ ; She trained under @. ; Assistant: @ ; Until June the class was taught by @. ; “Life-changing!” @, member ;
      Other classes // Spin with @ ; Teacher: [To be confirmed]
  count:
    class size ; The most people allowed in a class: >
      Limited to @ people ; Capacity | @ ; We never take more than @ at once.
    minimum age ; The minimum age to take part: >
      Ages @ and up ; You must be at least @. ; Minimum age: @
    others: >
      @ spots left ; @ people are booked ; Runs with a minimum of @ people ; Our members' average age is @. ; @ classes a week
