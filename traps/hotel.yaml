description: A long, busy hotel page on a British booking site.
locale: en_GB

fields:
  nightly_rate: {type: money, description: The current nightly price of a classic double at this hotel}
  score: {type: number, description: This hotel's overall guest score out of ten}
  rooms: {type: number, description: The total number of bedrooms in the hotel}
  phone: {type: phone, description: The hotel's own phone number}

values:
  site: {make: company, suffix: [Stays, Escapes]}
  hotel: {make: company, suffix: [House Hotel, Harbour Hotel]}
  others: {make: company, suffix: [Lodge, Inn], count: 2}
  street: {make: street}
  town: {make: town}
  building:
    - Built for a shipowner who liked to watch his boats come in, the house stands at the top of the old town.
    - Once the custom house, the building has faced the weather at the end of the quay for generations.
    - A former coaching inn, the hotel wraps around a cobbled yard just behind the seafront.
  guests: {make: person, count: 3}
  nightly_rate: {make: money, min: 128, max: 215, decimals: 0}
  score: {make: number, min: 8.1, max: 8.9, step: 0.1}
  rooms: {make: number, min: 21, max: 46}
  phone: {make: phone}

traps:
  rate-in-old-review:
    field: nightly_rate
    kind: stale
    why: A guest paid that years ago, and says that prices have risen since.
    values:
      paid: {make: money, min: 79, max: 115, decimals: 0}
      regular: {make: person, unlike: guests}
    decoy: paid
    decoy_at: reviews
    decoy_line: |
      <blockquote>
      <p>“On our first visit in 2017 a classic double was {{ paid }} per night. It costs more now, but we keep coming back.”</p>
      <p class="muted">{{ regular.first }}, travelled as a couple</p>
      </blockquote>

  select-dates:
    field: nightly_rate
    kind: stand_in
    why: A prompt to choose dates is not a price.
    line: <p>This season a classic double is {{ nightly_rate }}, whichever night you choose.</p>
    line_at: about
    decoy: Select dates to see prices
    decoy_at: offer
    decoy_line: '<p class="lead">Nightly rate: <a href="#offer">Select dates to see prices</a></p>'

  location-score:
    field: score
    kind: near
    why: That score is for the location alone.
    values:
      location_score: {make: number, min: 9.2, max: 9.8, step: 0.1}
    decoy: location_score
    decoy_at: reviews
    decoy_line: '<p class="lead">Location score: <strong>{{ location_score }}</strong></p>'

  neighbour-score:
    field: score
    kind: entity
    why: That score belongs to a different hotel.
    values:
      other_score: {make: number, min: 9.1, max: 9.6, step: 0.1}
    line: <p class="lead">Across all its reviews, the hotel averages <strong>{{ score }}</strong>.</p>
    line_at: reviews
    decoy: other_score
    decoy_at: related
    decoy_line: '<p class="muted">Guest score for {{ others[0] }}: {{ other_score }}</p>'

  small-hotel:
    field: rooms
    kind: none
    why: The size of the building invites an estimate, but the bedrooms are never counted.
    decoy_at: about
    decoy_line: <p>The bedrooms are spread over three floors and a converted net loft, and the whole place can be hired for a wedding.</p>

  rooms-before-extension:
    field: rooms
    kind: stale
    why: That was the count before a wing of bedrooms was added.
    values:
      first_rooms: {make: number, min: 11, max: 16}
    line: <tr><th>Exclusive hire</th><td>All {{ rooms }} bedrooms, by arrangement</td></tr>
    line_at: rules
    decoy: first_rooms
    decoy_at: about
    decoy_line: <p>The hotel opened with {{ first_rooms }} rooms, and many more came with the garden wing.</p>

  booking-site-line:
    field: phone
    kind: role
    why: That number reaches the booking site's call centre, not the hotel.
    values:
      call_centre: {make: phone, unlike: phone}
    decoy: call_centre
    decoy_at: offer
    decoy_line: '<p>Rather talk to the {{ site }} call centre? Book any of our hotels by phone: <strong>{{ call_centre }}</strong></p>'

  number-after-booking:
    field: phone
    kind: stand_in
    why: The row says when the number will be given, and does not give it.
    decoy: Shown after booking
    decoy_at: rules
    decoy_line: <tr><th>Phone</th><td>Shown after booking</td></tr>
    line: <p>For a table at dinner, ring the hotel's front desk on {{ phone }}.</p>
    line_at: area

wild:
  site: travel
  marked_up_as: Hotel
  others: ["{{ others[0] }}", "{{ others[1] }}"]
  fields:
    nightly_rate:
      property: offers.price
      brief: [Nightly price of a classic double]
      labels:
        ["Classic double, per night", A classic double is _ a night, Classic double rate,
         _ per night for a classic double, "Nightly rate, classic double", Book a classic double for _ a night,
         Tonight in a classic double, One night in a classic double]
      lookalikes: [Spa day for two, "Meeting room, per day", Damage deposit, Private boat trip, Airport taxi]
    score:
      property: aggregateRating.ratingValue
      brief: [Overall guest score]
      labels:
        [Guest score, Overall score, Rated _ overall, Guests rate it _, Overall rating, Scores _ out of ten,
         Average guest rating, Review score]
      lookalikes: [Breakfast score, Cleanliness, Average for hotels in the county, Staff friendliness, Value for money]
    rooms:
      property: numberOfRooms
      brief: [Number of bedrooms]
      labels:
        [Bedrooms, Rooms, _ bedrooms in all, Total rooms, Number of rooms, A hotel of _ rooms, Guest rooms,
         Room count]
      lookalikes: [Restaurant seats, Staff, Whiskies behind the bar, Steps down to the beach, Moorings in the harbour]
    phone:
      brief: [Hotel phone number]
      labels:
        [Phone, Reception, Call the hotel on _, Front desk, Tel., Hotel telephone, Ring reception on _,
         Direct line to the hotel]
      lookalikes: [Local taxis, Tourist office, Boat trip operator, Nearest surgery, Hotel fax]
