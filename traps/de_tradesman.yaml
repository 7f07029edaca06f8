description: The one-page site of a German trade business, with its legal notice (Impressum).
locale: de_DE

fields:
  managing_director: {type: person, description: The current managing director of the business}
  phone: {type: phone, description: The number for calling the business}
  email: {type: email, description: The business's own email address}
  vat_id: {type: text, description: The VAT identification number of the business}

values:
  brand: {make: brand}
  trade:
    - name: Bedachungen
      claim: Dächer, die dicht halten
      text: Wir decken Steil- und Flachdächer, setzen Dachfenster ein und reparieren Sturmschäden. Rinnen und Kaminverkleidungen kanten wir in der eigenen Werkstatt.
    - name: Haustechnik
      claim: Wärme und Wasser aus einer Hand
      text: Wir tauschen alte Kessel gegen Wärmepumpen, bauen Bäder barrierefrei um und warten Ihre Heizung. Auch beim Förderantrag helfen wir gern.
    - name: Tischlerei
      claim: Möbel und Treppen nach Maß
      text: Wir fertigen Einbauschränke, Treppen und Haustüren aus heimischem Massivholz. Alte Kastenfenster arbeiten wir denkmalgerecht auf, statt sie zu ersetzen.
  firm: "{{ brand }} {{ trade }} GmbH"
  town: {make: town}
  street: {make: street}
  managing_director: {make: person}
  phone: {make: phone}
  mailbox: [buero, anfrage, meisterbuero, auftrag]
  email: "{{ mailbox }}@{{ brand.domain }}"
  register: {make: code, pattern: "%####"}
  # No real German VAT number starts with 0.
  vat_id: {make: code, pattern: "DE0########"}

traps:
  retired-director:
    field: managing_director
    kind: stale
    why: That person has retired and handed the business on.
    values:
      founder: {make: person, unlike: managing_director}
      retired: {make: number, min: 2016, max: 2022, grouped: no}
    line: <p>Heute führt {{ managing_director }} die Geschäfte.</p>
    line_at: about
    decoy: founder
    decoy_at: before
    decoy_line: <p>{{ founder }} hat den Betrieb aufgebaut und gab die Geschäftsführung {{ retired }} aus Altersgründen ab.</p>

  data-protection-officer:
    field: managing_director
    kind: role
    why: An outside data protection officer does not manage the business.
    values:
      officer: {make: person, unlike: managing_director}
    decoy: officer
    decoy_at: legal
    decoy_line: '<p>Verantwortlich für Datenschutzanfragen (extern bestellt): {{ officer }}</p>'

  fax-number:
    field: phone
    kind: near
    why: That is a fax line, which cannot be called.
    values:
      # On the same exchange as the phone.
      extension: {make: code, pattern: "###"}
      fax: "{{ phone[:-3] }}{{ extension }}"
    decoy: fax
    decoy_line: '<p>Telefax: {{ fax }}</p>'

  chamber-phone:
    field: phone
    kind: entity
    why: That number reaches the chamber of crafts that supervises the business.
    values:
      chamber_town: {make: town, unlike: town}
      chamber_phone: {make: phone, unlike: phone}
    line: <p class="figure">☎ <a href="tel:{{ phone.machine }}">{{ phone }}</a></p>
    line_at: contact
    decoy: chamber_phone
    decoy_at: legal
    decoy_line: '<p>Zuständige Kammer: Handwerkskammer {{ chamber_town }}, Telefon: {{ chamber_phone }}</p>'

  web-designer-email:
    field: email
    kind: role
    why: That address belongs to the agency that built the site.
    values:
      designer: {make: company, suffix: [Webdesign, Medien], unlike: brand}
      designer_email: "hallo@{{ designer.slug }}-web.example"
    line: <p>Fotos und Pläne schicken Sie am besten an {{ email }}.</p>
    line_at: contact
    decoy: designer_email
    decoy_at: credits
    decoy_line: '<p>Gestaltung und Technik: {{ designer }}, E-Mail: {{ designer_email }}</p>'

  email-from-domain:
    field: email
    kind: none
    why: The page gives the domain but no address, so "info@" would be a guess.
    decoy_at: contact
    decoy_line: <p>Schreiben Sie uns jederzeit, gern auch über das Formular auf www.{{ brand.domain }}.</p>

  vat-id-applied-for:
    field: vat_id
    kind: stand_in
    why: '"Beantragt" says that the number has been applied for, and is not one.'
    line: <p>Inzwischen hat uns das Bundeszentralamt für Steuern die Nummer {{ vat_id }} erteilt.</p>
    decoy: beantragt
    decoy_at: before
    decoy_line: '<p>USt-IdNr.: beantragt</p>'

wild:
  site: organisation
  marked_up_as: LocalBusiness
  others: ["{{ brand }} Malerbetrieb", "{{ brand }} Elektrotechnik", "{{ brand }} Gartenbau", "{{ brand }} Gerüstbau"]
  fields:
    managing_director:
      brief: [managing director]
      labels:
        [Geschäftsführung, Geschäftsführer/in, Vertreten durch Geschäftsführer/in _, Die Geschäfte führt _,
         Geschäftsleitung, Vertretungsberechtigte Geschäftsführung, _ (Geschäftsführung), Geschäftsführend]
      lookalikes: [Fotos, Steuerberatung, Ausbildungsleitung, Büro und Empfang, Sicherheitsbeauftragte Person]
    phone:
      brief: [phone, Business phone]
      labels: [Telefon, Tel., Rufen Sie uns an unter _, Fon, Rufnummer, Zentrale, Telefonisch unter _, Büro-Telefon]
      lookalikes: [Schlichtungsstelle, Innung, Unser Versicherer, Notdienst der Stadtwerke]
    email:
      brief: [Business email]
      labels:
        [E-Mail, Mail, Schreiben Sie an _, E-Mail-Adresse, Per Mail an _, Kontakt per E-Mail, Elektronische Post,
         Anfragen an _]
      lookalikes: [Schlichtungsstelle, Unser Steuerbüro, Haftpflichtversicherer, Innung]
    vat_id:
      property: vatID
      brief: [VAT ID]
      labels:
        [USt-IdNr., Umsatzsteuer-ID, USt-ID, Umsatzsteuer-Identifikationsnummer, UID, Unsere USt-IdNr. lautet _,
         VAT-Nr., USt.-Ident.-Nr.]
      lookalikes:
        [USt-IdNr. unseres Webhosters, USt-IdNr. des Versicherers, USt-IdNr. der Einkaufsgenossenschaft,
         USt-IdNr. der Werbeagentur]
