description: A dealer's used car on a marketplace.

fields:
  price: {type: money, description: The full price the dealer is asking for this car}
  mileage: {type: number, unit: miles, description: The car's current mileage}
  vin: {type: text, description: The car's VIN}
  dealer_phone: {type: phone, description: The selling dealer's phone number}

values:
  market: {make: company, suffix: [Autos, Car Finder]}
  dealer: {make: company, suffix: [Motors, Auto Sales], unlike: market}
  street: {make: street}
  town: {make: town}
  make: {make: brand}
  year: {make: number, min: 2016, max: 2019, grouped: no}
  car:
    - {model: Fellside Wagon, drive: All-wheel drive, notes: "A roomy family wagon with heated seats, roof rails and a nearly new set of tires."}
    - {model: Lanner Hatchback, drive: Front-wheel drive, notes: "Easy to park and cheap to run, with a backup camera and new front brakes."}
    - {model: Drover Crew Cab, drive: Four-wheel drive, notes: "Never used commercially, with a tow package, a bed liner and no rust underneath."}
  color: [Pearl White, Deep Blue, Gunmetal, Forest Green]
  price: {make: money, min: 13900, max: 23900, step: 5, decimals: 0}
  mileage: {make: number, min: 52000, max: 98000, unit: miles}
  vin: {make: code, pattern: "%??%?##?#??######"}
  dealer_phone: {make: phone}

traps:
  sticker-when-new:
    field: price
    kind: stale
    why: That is what the car cost when it was new.
    values:
      sticker: {make: money, times: price, min: 1.5, max: 1.9, step: 5, decimals: 0}
    decoy: sticker
    decoy_at: specs
    decoy_line: <tr><th>Price when new</th><td>{{ sticker }}</td></tr>

  down-payment:
    field: price
    kind: near
    why: That is only the down payment on a loan.
    values:
      down: {make: money, min: 1500, max: 3900, step: 50, decimals: 0}
    line: <p>Paying cash? It is yours for {{ price }}.</p>
    line_at: notes
    decoy: down
    decoy_at: more
    decoy_line: <p class="lead">Drive it home today for <strong>{{ down }}</strong> down, with approved credit.</p>

  similar-car-mileage:
    field: mileage
    kind: entity
    why: That mileage belongs to another car of the same model.
    values:
      other_mileage: {make: number, min: 31000, max: 51000, unit: miles}
      other_town: {make: town, unlike: town}
    decoy: other_mileage
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Similar cars near you</h2>
      <p><a href="/used/similar">2020 {{ make }} {{ car }}</a>, private seller in {{ other_town }}</p>
      <p>Mileage: {{ other_mileage }}</p>
      </aside>

  old-service-reading:
    field: mileage
    kind: stale
    why: That reading was taken at a service years ago, and the car has been driven daily since.
    values:
      reading: {make: number, min: 24000, max: 39000, unit: miles}
    line: <p>The dash shows {{ mileage }} today.</p>
    line_at: notes
    decoy: reading
    decoy_at: before
    decoy_line: <p>Mileage at the 2021 major service was {{ reading }}, and it has been a daily commuter ever since.</p>

  vin-from-dealer:
    field: vin
    kind: stand_in
    why: The row says where to get the VIN, and does not give it.
    line: <p>To run your own history report, use this identification number, {{ vin }}.</p>
    line_at: notes
    decoy: Ask seller
    decoy_at: specs
    decoy_line: <tr><th>VIN</th><td>Ask seller</td></tr>

  stock-number:
    field: vin
    kind: near
    why: A stock number is the dealer's own reference, not the VIN.
    values:
      stock: {make: code, pattern: "?%#??####?"}
    decoy: stock
    decoy_at: before
    decoy_line: <tr><th>Vehicle stock number</th><td>{{ stock }}</td></tr>

  marketplace-helpline:
    field: dealer_phone
    kind: role
    why: That number reaches the marketplace that carries the ad, not the dealer.
    values:
      helpline: {make: phone, unlike: dealer_phone}
    decoy: helpline
    decoy_at: footer
    decoy_line: '<p>Trouble with this site or a dealer? Phone {{ market }} support: {{ helpline }}</p>'

  call-button:
    field: dealer_phone
    kind: none
    why: The page urges a call and gives an address, but no number.
    line: '<p>Showroom: <strong>{{ dealer_phone }}</strong></p>'
    decoy_at: before
    decoy_line: <p>This one will not last. Call our sales team today!</p>

wild:
  site: market
  marked_up_as: Car
  others:
    ["{{ year }} {{ make }} Tarn Sedan", "{{ year }} {{ make }} Merlin Coupe",
     "{{ year }} {{ make }} Ridgeway SUV", "{{ year }} {{ make }} Pipit Minivan"]
  fields:
    price:
      property: offers.price
      brief: [price, Asking price]
      labels: [_, Price, Asking price, Dealer price, Cash price, Yours for _, Listed at _, Sale price, Buy it for _]
      lookalikes:
        [Regional average for the model, Your loan pre-approval, Your trade-in estimate, Warranty claim limit,
         Five-year running costs]
    mileage:
      property: mileageFromOdometer
      brief: [mileage, Odometer reading]
      labels:
        [Mileage, Odometer, _ on the clock, Driven _, Current mileage, Has covered _, Odometer reading,
         Distance driven]
      lookalikes: [Tires are rated for _, Average for its age, Your search limit, Timing belt interval]
    vin:
      property: vehicleIdentificationNumber
      brief: [VIN]
      labels:
        [VIN, Vehicle identification number, VIN no., Chassis number (VIN), Its VIN is _, Check VIN _,
         Vehicle ID (VIN), Full VIN]
      lookalikes: [Your trade-in's VIN, Sample history report for another car, Engine serial, Warranty contract]
    dealer_phone:
      brief: [Dealer's phone]
      labels:
        [Dealer phone, Call the dealer on _, Sales, Showroom, Phone the seller, Dealer tel., Talk to the dealer at _,
         Sales desk]
      lookalikes: [Independent inspection service, Lender's hotline, Manufacturer's recall line, Dealer fax]
