description: The review step of an airline booking.

fields:
  flight_number: {type: text, description: The outbound flight number}
  departure_date: {type: date, description: The date the outbound flight is now due to leave}
  flight_time: {type: duration, description: How long the outbound flight takes}
  fare: {type: money, description: The total fare for the selected flight}

values:
  airline: {make: company, suffix: [Air, Airways]}
  origin: {make: town}
  destination: {make: town, unlike: origin}
  cabin: [Economy, Economy Flex]
  carrier: {make: code, pattern: "Z?"}
  digits: {make: code, pattern: "%###"}
  flight_number: "{{ carrier }}{{ digits }}"
  departure_date: {make: date, min: 2025-03-01, max: 2025-11-20, format: full}
  leaves: {make: time, min: "06:00", max: "18:30"}
  flight_time: {make: duration, min: 95, max: 235, step: 5, format: short}
  fare: {make: money, min: 168, max: 420, cents: 40}

traps:
  return-flight-number:
    field: flight_number
    kind: entity
    why: That is the number of a suggested flight home, not of the outbound one.
    values:
      return_digits: {make: code, pattern: "%##"}
      return_number: "{{ carrier }}{{ return_digits }}"
    line: <dt>Service</dt><dd>{{ flight_number }}</dd>
    decoy: return_number
    decoy_at: extras
    decoy_line: |
      <aside>
      <h2>Add a return from {{ destination }}</h2>
      <p>Flight number: {{ return_number }}, every evening</p>
      </aside>

  flight-number-pending:
    field: flight_number
    kind: stand_in
    why: A note that the number is to be assigned is not a flight number.
    line: '<p class="card">Just confirmed: your outbound trip will operate as {{ flight_number }}.</p>'
    line_at: notice
    decoy: To be assigned
    decoy_at: leg
    decoy_line: '<p class="muted">Flight number: To be assigned</p>'

  rescheduled:
    field: departure_date
    kind: stale
    why: The notice says that the flight no longer leaves on that day.
    values:
      old_date: {make: date, below: departure_date, min: 1, max: 4}
    decoy: old_date
    decoy_at: notice
    decoy_line: <p class="card">Schedule change. The departure date you saved, {{ old_date }}, no longer applies, as this flight has moved to another day.</p>

  hold-expiry:
    field: departure_date
    kind: near
    why: That is the last day to pay for the held fare, not the day of travel.
    values:
      hold_date: {make: date, below: departure_date, min: 15, max: 50, format: full}
    line: <p>You fly on {{ departure_date }}.</p>
    decoy: hold_date
    decoy_at: extras
    decoy_line: <p>Not ready? We will hold this departure for you if you pay by {{ hold_date }}.</p>

  distance-only:
    field: flight_time
    kind: none
    why: The distance invites an estimate, but the page gives no duration or arrival time.
    values:
      distance: {make: number, min: 780, max: 1150, unit: miles}
    decoy_at: leg
    decoy_line: <p>The route covers {{ distance }}, flown by a narrow-body jet.</p>

  connecting-alternative:
    field: flight_time
    kind: entity
    why: That is the duration of a different itinerary, with a stop.
    values:
      other_time: {make: duration, above: flight_time, min: 70, max: 190, step: 5, format: short}
      hub: {make: town, unlike: [origin, destination]}
    line: <p>Gate to gate, allow {{ flight_time }}.</p>
    line_at: leg
    decoy: other_time
    decoy_at: extras
    decoy_line: |
      <aside>
      <h2>Cheaper option: one stop in {{ hub }}</h2>
      <p>Flight time: {{ other_time }}</p>
      </aside>

  taxes-only:
    field: fare
    kind: near
    why: Taxes and fees are only a part of the fare.
    values:
      taxes: {make: money, min: 31, max: 68, cents: 60}
    line: <p class="lead">Due today <strong>{{ fare }}</strong></p>
    decoy: taxes
    decoy_at: before
    decoy_line: '<p>Total taxes and fees in this fare: {{ taxes }}</p>'

  expired-quote:
    field: fare
    kind: stale
    why: The page says that this quote has expired and the fare has changed.
    values:
      quote: {make: money, below: fare, min: 18, max: 60, cents: 20}
    decoy: quote
    decoy_at: notice
    decoy_line: <p class="card">The total fare was {{ quote }} when you last looked. That quote has expired, and the price has gone up.</p>

wild:
  site: travel
  marked_up_as: Flight
  others: ["{{ origin }} to {{ destination }}"]
  fields:
    flight_number:
      property: flightNumber
      brief: [Outbound flight number]
      labels:
        [Flight, Flight no., Outbound flight, Operates as _, Flight number, You fly out on _, Service number,
         Outbound service]
      lookalikes:
        [Your previous trip's flight, Your aircraft arrives beforehand as _, Next day's alternative,
         A companion's separate flight]
    departure_date:
      property: departureTime
      brief: [Outbound departure date]
      labels:
        [Departs, Departure, Leaving on _, Outbound date, Date of travel, You depart _, Flies out on _,
         Departure date]
      lookalikes:
        [Your passport expires, Reward points expire, Your travel credit is valid until _, Lounge refurbishment ends]
    flight_time:
      property: estimatedFlightDuration
      brief: [Outbound flight duration]
      labels: [Duration, Flight time, Flying time, _ nonstop, Journey time, Takes _, Time in the air, Flight length]
      lookalikes:
        [Arrive at the airport _ early, Lounge pass lasts _, Bag drop opens _ ahead, Featured in-flight movie,
         Wi-Fi pass]
    fare:
      property: offers.price
      brief: [fare, Total fare]
      labels: [Total, Total fare, Fare, _ in total, Trip total, You pay _, Total price, All-in fare]
      lookalikes:
        [Upgrade to business for an extra _, Pet in the hold, Annual lounge membership, Your unused travel credit,
         Baggage liability limit]
