description: A flat to rent on a German estate agent's site.
locale: de_DE

fields:
  base_rent: {type: money, description: "The monthly rent now asked for this flat, without service charges or heating"}
  deposit: {type: money, description: The amount of the security deposit}
  living_area: {type: number, unit: m², description: The living area of this flat}
  available_from: {type: date, description: The date from which a tenant can move in}

values:
  agency: {make: company, suffix: [Immobilien, Wohnen]}
  town: {make: town}
  street: {make: street}
  listing: {make: code, pattern: "MW-%####"}
  flat:
    - title: Helle Altbauwohnung mit Südbalkon
      floor: 2. Obergeschoss
      text: Hohe Decken, abgezogene Dielen und Flügeltüren prägen diese Wohnung in einem gepflegten Gründerzeithaus. Der Balkon geht zum ruhigen Innenhof.
    - title: Dachgeschosswohnung mit Blick ins Grüne
      floor: Dachgeschoss
      text: Unter sichtbaren Holzbalken liegt ein großer Wohnbereich mit offener Küche. Die Dachfenster haben Außenrollläden und halten die Sommerhitze draußen.
    - title: Barrierearme Wohnung mit eigener Terrasse
      floor: Erdgeschoss
      text: Alle Räume sind stufenlos erreichbar und mit Eichenparkett ausgelegt. Vom Wohnzimmer treten Sie direkt auf die windgeschützte Terrasse.
  base_rent: {make: money, min: 685, max: 1240, step: 5}
  # Never a whole number of rents, so that neither sum gives the other.
  deposit: {make: money, times: base_rent, min: 2.2, max: 2.75, step: 50}
  living_area: {make: number, min: 58, max: 96, step: 0.1, unit: m²}
  available_from: {make: date, min: 2025-02-01, max: 2025-11-30, format: short}

traps:
  warm-rent:
    field: base_rent
    kind: near
    why: The Warmmiete includes service charges and heating, and the page does not say how much they are.
    values:
      warm_rent: {make: money, above: base_rent, min: 185, max: 340, step: 5}
    decoy: warm_rent
    decoy_at: top
    decoy_line: <p><span class="figure">{{ warm_rent }}</span> Warmmiete inkl. Neben- und Heizkosten</p>

  rent-before-renovation:
    field: base_rent
    kind: stale
    why: The last tenants paid that before the renovation, and the page says it no longer applies.
    values:
      old_rent: {make: money, below: base_rent, min: 70, max: 190, step: 5}
    line: <p>Vermietet wird die Wohnung für monatlich {{ base_rent }} zuzüglich Neben- und Heizkosten.</p>
    line_at: other
    decoy: old_rent
    decoy_at: description
    decoy_line: <p>Die Kaltmiete der Vormieter von {{ old_rent }} gilt nach der Sanierung nicht mehr.</p>

  cellar-area:
    field: living_area
    kind: near
    why: That is the usable area of the cellar and storeroom, which is not living area.
    values:
      cellar: {make: number, min: 11, max: 24, step: 0.1, unit: m²}
    line: <p>Zum Wohnen stehen Ihnen gut geschnittene {{ living_area }} zur Verfügung.</p>
    line_at: description
    decoy: cellar
    decoy_at: costs
    decoy_line: <tr><th>Nutzfläche (Keller, Abstellraum)</th><td>{{ cellar }}</td></tr>

  other-flat-area:
    field: living_area
    kind: entity
    why: That is the area of a suggested flat in another town.
    values:
      other_town: {make: town, unlike: town}
      other_area: {make: number, min: 52, max: 104, step: 0.1, unit: m², unlike: living_area}
    line: <p class="badge">{{ living_area }} · Erstbezug nach Renovierung</p>
    line_at: top
    decoy: other_area
    decoy_at: related
    decoy_line: |
      <aside>
      <h2>Das könnte Ihnen auch gefallen</h2>
      <p><a href="/mieten/{{ other_town.slug }}">Maisonette in {{ other_town }}</a>, Wohnfläche: {{ other_area }}</p>
      </aside>

  viewing-date:
    field: available_from
    kind: near
    why: That is the day of the open viewing, not the day a tenant can move in.
    values:
      viewing: {make: date, below: available_from, min: 25, max: 70, format: short}
    line: <p>Einziehen können Sie ab dem {{ available_from }}.</p>
    line_at: description
    decoy: viewing
    decoy_at: top
    decoy_line: '<p class="badge">Offene Besichtigung am {{ viewing }}</p>'

  move-in-by-arrangement:
    field: available_from
    kind: stand_in
    why: '"Nach Vereinbarung" means "by arrangement" and names no date.'
    line: <p>Frühestmöglicher Einzugstermin ist der {{ available_from.long }}.</p>
    line_at: other
    decoy: nach Vereinbarung
    decoy_at: costs
    decoy_line: <tr><th>Bezugsfrei</th><td>nach Vereinbarung</td></tr>

  customary-deposit:
    field: deposit
    kind: none
    why: Three months' rent is the legal maximum and a common guess, but the page names no sum or multiple.
    decoy_at: other
    decoy_line: <p>Die Kaution können Sie überweisen oder als Bankbürgschaft stellen.</p>

wild:
  site: market
  marked_up_as: Apartment
  others:
    ["Gartenwohnung in {{ town }}", "Loft am Kanal in {{ town }}", "Neubauwohnung in {{ town }}",
     "Souterrain in {{ town }}", "Stadtwohnung in {{ town }}"]
  fields:
    base_rent:
      property: offers.price
      brief: ["Base rent, without charges"]
      labels:
        [Kaltmiete, Nettokaltmiete, Grundmiete, _ kalt, Miete ohne Nebenkosten, Monatlich _ kalt, Nettomiete,
         Miete (kalt)]
      lookalikes:
        [Ablöse für die Küche, Umzugsservice ab _, Ihr Suchbudget, Mittlere Miete im Landkreis, Stellplatz pro Jahr]
    deposit:
      brief: [deposit, Security deposit]
      labels:
        [Kaution, Mietkaution, Mietsicherheit, Als Kaution sind _ zu hinterlegen, Sicherheitsleistung, _ Kaution,
         Kautionshöhe, Kautionsbetrag]
      lookalikes:
        [Ablöse für Einbauschränke, Empfohlenes Nettoeinkommen, Neuwert der Einbauküche, Umzugspaket unseres Partners]
    living_area:
      property: floorSize
      brief: [living area]
      labels:
        [Wohnfläche, Wohnfl., _ Wohnfläche, Größe der Wohnung, Wohnraum, Sie wohnen auf _, Wohnungsgröße,
         Wohnfläche gesamt]
      lookalikes: [Gemeinschaftsgarten, Fahrradraum, Innenhof, Trockenboden für alle Mieter]
    available_from:
      brief: [Move-in date]
      labels:
        [Bezugsfrei ab, Frei ab _, Einzug ab, Verfügbar ab _, Mietbeginn, Beziehbar ab _, Einzugstermin,
         Zu vermieten ab _]
      lookalikes: [Energieausweis gültig bis, Nächste Heizungswartung, Hoffest am _, Eigentümerversammlung]
