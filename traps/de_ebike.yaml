description: An e-bike in a German online shop. A long page, with other prices and figures all over it.
locale: de_DE

fields:
  price: {type: money, description: The price this shop currently charges for the bike}
  manufacturer: {type: text, description: The company that makes the bike}
  battery_capacity: {type: number, unit: Wh, description: The capacity of this bike's built-in battery}
  frame_warranty: {type: duration, unit: years, description: The length of the warranty on the frame}

values:
  shop_town: {make: town}
  shop: "Radhaus {{ shop_town }}"
  manufacturer: {make: brand}
  bike:
    - kind: Trekking-E-Bike
      category: Trekking
      text: Ob Arbeitsweg oder Flussradweg – dieses Rad läuft auch mit vollen Packtaschen ruhig geradeaus, und die Federgabel nimmt Schotter die Härte.
      gears: Kettenschaltung mit weiter Übersetzung
      review: Ich pendle damit bei jedem Wetter und komme nicht mehr verschwitzt im Büro an. Das Auto bleibt meistens stehen.
    - kind: City-E-Bike
      category: City
      text: Dank des tiefen Einstiegs steigen Sie auch mit vollem Einkaufskorb sicher auf und ab, und in aufrechter Haltung behalten Sie den Verkehr im Blick.
      gears: Nabenschaltung mit Riemenantrieb
      review: Endlich keine ölige Kette mehr. Die Steigung zu unserer Siedlung merke ich selbst mit dem Wocheneinkauf kaum noch.
  model: [Fernweh, Landpartie, Rückenwind, Weitblick, Uferweg]
  name: "{{ bike }} „{{ model }}“"
  sku: {make: code, pattern: "%##-%####"}
  price: {make: money, min: 2299, max: 3799, step: 50}
  battery_capacity: {make: number, min: 510, max: 760, step: 5, unit: Wh}
  frame_warranty: {make: duration, min: 6, max: 12, unit: years}
  colour: [Moosgrün, Nachtblau, Schiefergrau, Ziegelrot]
  torque: {make: number, min: 55, max: 85, step: 5, unit: Nm}
  weight: {make: number, min: 23, max: 27, step: 0.1, unit: kg}
  rating: {make: number, min: 4.2, max: 4.8, step: 0.1}
  reviews: {make: number, min: 21, max: 96}
  shipping: {make: money, min: 29, max: 49, step: 10, cents: 90}
  lock: {make: money, min: 59, max: 99, step: 10, cents: 95}
  bags: {make: money, min: 109, max: 149, step: 10, cents: 95}
  buyers: {make: person, count: 2}
  towns: {make: town, count: 2}

traps:
  recommended-price:
    field: price
    kind: near
    why: The UVP is the maker's recommended price, and the shop says that it charges less.
    values:
      recommended: {make: money, above: price, min: 300, max: 800, step: 50}
    decoy: recommended
    decoy_at: before
    decoy_line: <p class="muted">Bei uns günstiger als die UVP des Herstellers von <s>{{ recommended }}</s></p>

  leasing-instalment:
    field: price
    kind: near
    why: That is a monthly leasing rate, and the price cannot be worked out from it.
    values:
      instalment: {make: money, min: 47, max: 89, step: 0.1}
    line: '<p class="lead">Bei uns für <strong>{{ price }}</strong></p>'
    decoy: instalment
    decoy_at: buy
    decoy_line: <p>Als Dienstrad leasen – schon ab <strong>{{ instalment }}</strong> im Monat</p>

  ended-sale:
    field: price
    kind: stale
    why: That price belonged to a sale that the page says is over.
    values:
      sale_price: {make: money, below: price, min: 150, max: 450, step: 50}
    decoy: sale_price
    decoy_at: buy
    decoy_line: <p>Unsere Frühjahrsaktion ist beendet. Der Aktionspreis von {{ sale_price }} gilt nicht mehr.</p>

  motor-supplier:
    field: manufacturer
    kind: role
    why: That company supplies the motor, and is not said to make the bike.
    values:
      supplier: {make: brand, unlike: manufacturer}
    line: <p>Entwickelt und gebaut wird das Rad von {{ manufacturer }}.</p>
    line_at: description
    decoy: supplier
    decoy_at: specs
    decoy_line: <tr><th>Motorhersteller (Zulieferer)</th><td>{{ supplier }}</td></tr>

  previous-model-battery:
    field: battery_capacity
    kind: stale
    why: That was the battery of the previous model, and the page says it has grown since.
    values:
      old_capacity: {make: number, min: 400, max: 500, step: 25, unit: Wh}
    decoy: old_capacity
    decoy_at: description
    decoy_line: <p>Beim Vorgängermodell lag die Akkukapazität noch bei {{ old_capacity }}. Hier wurde spürbar nachgelegt.</p>

  range-extender:
    field: battery_capacity
    kind: entity
    why: That is the capacity of an extra battery sold as an accessory.
    values:
      extra_capacity: {make: number, min: 180, max: 240, step: 10, unit: Wh}
      extra_price: {make: money, min: 379, max: 499, step: 10}
    line: <p>Mit {{ battery_capacity }} im Unterrohr sind auch lange Etappen kein Problem.</p>
    line_at: description
    decoy: extra_capacity
    decoy_at: accessories
    decoy_line: <li><a href="/teile/akkus">Zusatzakku für den Flaschenhalter, {{ extra_capacity }}</a> {{ extra_price }}</li>

  customary-warranty:
    field: frame_warranty
    kind: none
    why: The page gives no length, and the statutory two years are not a warranty on the frame.
    decoy_at: safety
    decoy_line: <p class="muted">Die Rahmengarantie gilt für Erstbesitzer. Ihre gesetzlichen Gewährleistungsrechte bleiben unberührt.</p>

wild:
  site: shop
  marked_up_as: Product
  others:
    ["{{ manufacturer }} Lastenrad", "{{ manufacturer }} Falt-E-Bike", "{{ manufacturer }} E-Mountainbike",
     "{{ manufacturer }} Gravel-E-Bike"]
  fields:
    price:
      brief: [price, Current price]
      labels: [_, Preis, Unser Preis, Jetzt _, Nur _, _ inkl. MwSt., Onlinepreis, Ihr Preis, Kaufpreis]
      lookalikes:
        [Diebstahlschutz deckt bis _, Das nächstgrößere Modell kostet _, Gratis-Inspektion ab _ Jahresumsatz,
         Ihr Finanzierungsrahmen]
    manufacturer:
      property: manufacturer.name
      brief: [manufacturer, Bike manufacturer]
      labels:
        [Hersteller, Hergestellt von _, Gebaut von _, Fahrradhersteller, Produzent, Ein Rad von _, Fabrikat,
         Gefertigt von _]
      lookalikes: [Reifen von _, Bremsen, Sattel, Spedition, Leasingpartner]
    battery_capacity:
      brief: [Built-in battery capacity]
      labels:
        [Akku, Akkukapazität, Integrierter Akku, Kapazität, Akku mit _, Energiegehalt des Akkus, Verbauter Akku,
         Batterie]
      lookalikes:
        [Durchschnitt dieser Radklasse, Powerstation im Zubehör, Tagesertrag unseres Solarmoduls,
         Verbrauch auf unserer Testrunde]
    frame_warranty:
      brief: [Frame warranty]
      labels:
        [Rahmengarantie, Garantie auf den Rahmen, _ Garantie auf den Rahmen, Garantie (Rahmen),
         Der Rahmen ist _ lang abgesichert, Herstellergarantie Rahmen, Garantiezeit für den Rahmen,
         Rahmenbruchgarantie]
      lookalikes:
        [Ersatzteile lieferbar für _, Garantie auf das Schloss, Software-Updates für _,
         Unsere Werkstatt besteht seit _]
