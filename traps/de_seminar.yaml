description: An evening class at a German adult education centre (Volkshochschule).
locale: de_DE

fields:
  instructor: {type: person, description: The person who teaches the course}
  start_date: {type: date, description: The date on which the course will start}
  fee: {type: money, description: The fee for this course}
  max_participants: {type: number, description: The maximum number of participants}

values:
  town: {make: town}
  street: {make: street}
  number: {make: code, pattern: "?%####"}
  course:
    - title: Aquarellmalerei für Einsteiger
      area: Kultur und Gestalten
      text: Sie lernen, Farben zu mischen, Lasuren anzulegen und nass in nass zu malen. Aus kleinen Skizzen entstehen nach und nach eigene Landschaften.
      bring: Aquarellkasten, Rundpinsel und einen alten Lappen
      sequel: Porträts in Aquarell
    - title: Italienisch für die Reise
      area: Sprachen
      text: Ein Zimmer buchen, nach dem Weg fragen, auf dem Markt einkaufen – in kurzen Dialogen üben Sie, was Sie im Urlaub wirklich brauchen.
      bring: Schreibzeug und ein Vokabelheft
      sequel: Italienische Konversation
    - title: Fotografieren ohne Automatik
      area: Medien und Technik
      text: Blende, Belichtungszeit und Brennweite bestimmen, wie ein Bild wirkt. Wir probieren alles an der eigenen Kamera aus und besprechen die Ergebnisse.
      bring: Kamera, geladenen Akku und eine leere Speicherkarte
      sequel: Nachtfotografie
  instructor: {make: person}
  # Tuesdays.
  start_date: {make: date, min: 2025-09-16, max: 2025-11-18, step: 7, format: short}
  fee: {make: money, min: 64, max: 148, step: 0.5}
  max_participants: {make: number, min: 11, max: 17}

traps:
  head-of-department:
    field: instructor
    kind: role
    why: The head of the department advises on courses, and is not said to teach this one.
    values:
      head: {make: person, unlike: instructor}
    line: <p>Durch die Abende führt Sie {{ instructor }}.</p>
    line_at: description
    decoy: head
    decoy_at: facts
    decoy_line: <dt>Fachbereichsleitung</dt><dd>{{ head }} (Beratung und Planung)</dd>

  instructor-to-be-named:
    field: instructor
    kind: stand_in
    why: '"N. N." holds the place of a teacher who has not been named.'
    line: '<p class="badge">Neu: Den Unterricht übernimmt {{ instructor }}.</p>'
    line_at: notice
    decoy: N. N.
    decoy_at: facts
    decoy_line: <dt>Kursleitung laut Programmheft</dt><dd>N. N.</dd>

  postponed-start:
    field: start_date
    kind: stale
    why: The page says that the course will not start on that date after all.
    values:
      planned: {make: date, below: start_date, min: 7, max: 28, step: 7, format: short}
    line: <dt>Erster Abend</dt><dd>{{ start_date.full }}</dd>
    decoy: planned
    decoy_at: notice
    decoy_line: <p class="card">Der Kursbeginn am {{ planned }} muss wegen Bauarbeiten leider verschoben werden.</p>

  registration-deadline:
    field: start_date
    kind: near
    why: That is the last day to register.
    values:
      deadline: {make: date, below: start_date, min: 4, max: 13, format: short}
    line: <p>Los geht es am {{ start_date.long }}.</p>
    line_at: description
    decoy: deadline
    decoy_at: facts
    decoy_line: <dt>Anmeldeschluss</dt><dd>{{ deadline }}</dd>

  follow-up-course-fee:
    field: fee
    kind: entity
    why: That is the fee for a different, follow-up course.
    values:
      other_fee: {make: money, min: 58, max: 160, step: 0.5, unlike: fee}
    decoy: other_fee
    decoy_at: related
    decoy_line: |
      <aside>
      <h2>Zum Weiterlernen</h2>
      <p><a href="/programm/aufbaukurse">Aufbaukurs: {{ course.sequel }}</a>, Entgelt: {{ other_fee }}</p>
      </aside>

  fee-on-request:
    field: fee
    kind: stand_in
    why: '"Auf Anfrage" means "on request" and names no sum.'
    line: '<p>Da uns viele Anfragen erreichen: Der ganze Kurs kostet {{ fee }} pro Person.</p>'
    line_at: terms
    decoy: auf Anfrage
    decoy_at: facts
    decoy_line: <dt>Entgelt</dt><dd>auf Anfrage</dd>

  small-group:
    field: max_participants
    kind: none
    why: The page promises a small group and gives no number.
    line: <p>Mehr als {{ max_participants }} Anmeldungen nehmen wir nicht an.</p>
    line_at: terms
    decoy_at: description
    decoy_line: <p>Sie lernen in einer Kleingruppe, die Teilnehmerzahl ist begrenzt.</p>

wild:
  site: organisation
  marked_up_as: Course
  others:
    [Yoga am Morgen, Nähen für Anfänger, Spanisch am Wochenende, Brot backen mit Sauerteig,
     Tabellenkalkulation im Alltag, Kreatives Schreiben, Gitarre ohne Noten, Obstbäume schneiden]
  fields:
    instructor:
      property: instructor.name
      brief: [instructor, Course teacher]
      labels:
        [Kursleitung, Dozent/in, Leitung des Kurses, Es unterrichtet _, Lehrkraft, Geleitet von _, Referent/in,
         Unterricht bei _]
      lookalikes: [Anmeldung im Sekretariat bei _, Hausmeister, Foto, Programmredaktion, Kinderbetreuung]
    start_date:
      brief: [start date]
      labels: [Beginn, Kursbeginn, Start am _, Erster Termin, Beginnt am _, Kursstart, Erster Kurstag, Auftakt am _]
      lookalikes: [Tag der offenen Tür, Haus geschlossen am _, Neues Programmheft ab _, Ausstellung im Foyer bis _]
    fee:
      property: offers.price
      brief: [fee, Course fee]
      labels:
        [Entgelt, Gebühr, Kursgebühr, Teilnahme für _, Preis, Kosten des Kurses, Teilnahmeentgelt, Der Kurs kostet _]
      lookalikes:
        [Jahresbeitrag im Förderverein, Raummiete für Vereine, Ratenzahlung ab _ Jahresumsatz, Freiwillige Exkursion]
    max_participants:
      property: maximumAttendeeCapacity
      brief: [Maximum participants]
      labels:
        [Max. Teilnehmende, Höchstens _ Personen, Plätze insgesamt, Höchstteilnehmerzahl, Begrenzt auf _ Teilnehmende,
         Maximale Gruppengröße, Bis zu _ Teilnehmende, Teilnehmerlimit]
      lookalikes: [Raum, Parkplätze am Haus, Mindestalter, Buslinie, Schließfächer]
