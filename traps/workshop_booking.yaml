description: A one-day class on a booking site, with leftovers in its markup.

fields:
  name: {type: text, description: The name of the class}
  date: {type: date, description: The date of the class}
  price: {type: money, description: The price of one place in the class}
  phone: {type: phone, description: The studio's phone number}

values:
  site: {make: company, suffix: [Classes, Experiences]}
  studio: {make: company, suffix: Studio}
  name: [Throw a Pot in a Day, Bind Your Own Notebook, Carve a Wooden Spoon, Stained Glass for Beginners]
  date: {make: date, min: 2026-02-01, max: 2026-11-30}
  price: {make: money, min: 65, max: 160, step: 5, decimals: 0}
  phone: {make: phone}

traps:
  other-event-json-ld:
    field: date
    kind: markup
    why: That structured data is about another event.
    values:
      other: {make: date, min: 2026-12-01, max: 2026-12-20}
    decoy: other
    decoy_at: end
    decoy_line: |
      <script type="application/ld+json">
      {"@context": "https://schema.org", "@type": "Event", "name": "Makers' Winter Market",
       "startDate": "{{ other.machine }}"}
      </script>

  date-picker-limit:
    field: date
    kind: markup
    why: That is the last day that a gift card's date picker offers.
    values:
      other: {make: date, min: 2027-01-01, max: 2027-12-31}
    decoy: other
    decoy_at: end
    decoy_line: <input type="date" name="send_gift_card_on" max="{{ other.machine }}" hidden>

  order-summary-zero:
    field: price
    kind: markup
    why: That is the total of an order that has nothing in it yet.
    decoy: $0.00
    decoy_at: end
    decoy_line: >
      <div class="order-summary" style="display:none"><span>No places chosen</span> <span
      class="price">$0.00</span></div>

  input-example:
    field: phone
    kind: markup
    why: That is the example in a hidden form's field for the reader's own number.
    values:
      other: {make: phone, unlike: phone}
    decoy: other
    decoy_at: end
    decoy_line: <form hidden><input type="tel" name="your_phone" placeholder="{{ other }}"></form>

  platform-json-ld:
    field: phone
    kind: markup
    why: That structured data is about the booking site.
    values:
      other: {make: phone, unlike: phone}
    decoy: other
    decoy_at: end
    decoy_line: |
      <script type="application/ld+json">
      {"@context": "https://schema.org", "@type": "Organization", "name": "{{ site }}",
       "telephone": "{{ other.international }}"}
      </script>

wild:
  site: travel
  marked_up_as: Event
  others: [Weave a Willow Basket, Screen Print a Poster, Forge a Bottle Opener, Make Fresh Pasta, Cast a Silver Ring]
  fields:
    date:
      property: startDate
      brief: [Class date]
      labels: [When, Date, Takes place on _, Class date, Runs on _, Held _, Join us on _, Day of the class]
      lookalikes: [Studio open house, Gift cards valid until _, Students' exhibition, Studio closed on _]
    price:
      brief: [price, Price per person]
      labels: [Per person, Price, _ a place, Cost, Book for _, Fee, One place costs _, Class price]
      lookalikes: [Take-home tool kit, "Private tuition, per hour", Monthly studio membership, Room hire]
    phone:
      brief: [Studio phone]
      labels:
        [Studio phone, Call the studio on _, Studio tel., Ring the studio at _, Studio line, Reach the studio on _]
      lookalikes: [Local taxis, Parking garage, Lunch caterer, Booking site's helpdesk]
