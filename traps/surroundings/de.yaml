# The German words of the sites in wild. en.yaml explains the keys.
values:
  class_prefix: ["", "", c-, ui-, tx-, css-, mod_]
  token: {make: code, pattern: "???????"}
  person: {make: person}
  company: {make: company}
  brand: {make: brand}
  town: {make: town}
  phone: {make: phone}
  date: {make: date, min: 2022-01-01, max: 2025-12-31, format: short}
  count: {make: number, min: 47, max: 2900}
  price: {make: money, min: 9, max: 89, cents: 99}
  higher_price: {make: money, min: 90, max: 139, cents: 99}
  small_sum: {make: money, min: 2, max: 9, cents: 95}
  round_sum: {make: money, min: 25, max: 150, step: 5, decimals: 0}
  reference: {make: code, pattern: "?%####?"}

lookalikes:
  money: [Ihr Suchauftrag gilt bis _, Beim zuletzt angesehenen Eintrag, Durchschnitt dieser Rubrik]
  person: [Mit Ihnen geteilt von _, Zuletzt gemerkt von _, Moderation im Forum]
  date: [Ihr letzter Besuch, Auf Ihrem Merkzettel seit _, Cookie-Auswahl gespeichert am _]
  duration: [Suchaufträge speichern wir _, Ihr Kundenkonto besteht seit _]
  number: [Ihr Suchfilter, Beim zuletzt angesehenen Eintrag]
  phone: [Verbraucherberatung, Störungsstelle des Netzbetreibers]
  email: [Sie sind angemeldet als _, Defekte Links an unseren Hoster]
  url: [Sie kamen von _, Link des Werbepartners]
  text: [Ihre letzte Suche, Beim zuletzt angesehenen Eintrag]
  boolean: [Auf dem Merkzettel, Benachrichtigung aktiv]
  enum: [Ihr letzter Suchfilter, Beim zuletzt angesehenen Eintrag]

topics:
  - [shipping, delivery, versand, lieferung, porto]
  - [return, refund, rückgabe, widerruf]
  - [rating, score, review, comment, bewertung]
  - [phone, telefon]
  - [discount, voucher, rabatt, gutschein]
  - [reference, sku, code, kennung]
  - [views, aufrufe]
  - [address, town, city, adresse, anschrift]

sites:
  any:
    skip: [Zum Inhalt springen, Direkt zum Inhalt]
    search: [Suche, Wonach suchen Sie?]
    more: [Alle anzeigen, Mehr entdecken]
    was: [statt, vorher]
    accept: [Alle akzeptieren, Einverstanden]
    manage: [Einstellungen, Nur notwendige]
    subscribe: [Anmelden, Abonnieren]
    sponsored: [Anzeige, Werbung]
    helpful: [Hilfreich · Melden, War das nützlich?]
    byline: [Von _, "Text: _", _]
    priced: [_, ab _, je _]
    tag: [Beliebt, Unser Tipp]
    share: [Teilen, Merken, Drucken, Link kopieren, Fehler melden]
    details_heading: ["_: auf einen Blick", "_: weitere Angaben", "Steckbrief: _"]
    similar_heading: [Das könnte Sie auch interessieren, Andere sahen sich auch an, Zuletzt von Ihnen angesehen, Ähnliche Einträge]
    offers_heading: [Geschenkideen, Angebote unserer Partner]
    stories_heading: [Aus unserem Magazin, Ratgeber, Aktuelles]
    reviews_heading: [Stimmen zu unserer Website, Das sagen Besucher über diese Seite]
    questions_heading: [Häufige Fragen, Gut zu wissen]
    about_heading: [Über diese Website, Hinweise]
    popular_heading: [Meistgelesen, Beliebte Themen]
    other: ["{{ brand }} Klassik", "{{ brand }} Plus", "Edition {{ town }}"]
    searches_heading: [Häufig gesucht, Beliebte Suchbegriffe]
    searched:
      [Geschenkideen, Tipps für Einsteiger, Ausflüge bei Regen, Nachhaltig leben, Für Familien, Checklisten zum Ausdrucken,
       Geheimtipps, Für Studierende, Bestenlisten, "Freizeit in {{ town }}", "Rund um {{ town }}"]
    detail:
      - "Aufrufe | {{ count }}"
      - "Gemerkt | {{ count }}-mal"
      - "Seitenkennung | {{ reference }}"
      - Druckansicht | Öffnen
      - Fehler entdeckt? | Hinweis senden
    menu:
      - Entdecken | Neu eingetroffen, Beliebt, In Ihrer Nähe, Themenwelten, Aktionen, Empfehlungen
      - Ratgeber | Erste Schritte, Checklisten, Lexikon, Rechner, Videos, Broschüren
      - Service | Hilfe, Formulare, Downloads, Rückruf, Lob und Kritik, Barrierefreiheit
      - Über uns | Leitbild, Geschichte, Nachhaltigkeit, Engagement, Partner, Presse
      - Karriere | Offene Stellen, Ausbildung, Praktikum, Initiativbewerbung
      - Regionen | Nord, Ost, Süd, West, Mitte, Österreich und Schweiz
      - Mein Konto | Übersicht, Nachrichten, Merkliste, Suchaufträge, Einstellungen
    offer: [Stoffbeutel mit Motiv, Emaillebecher, Wandkalender, "{{ brand }} Notizbuch", "Wanderkarte {{ town }}", "{{ brand }} Taschenschirm", Trinkflasche aus Edelstahl, "{{ brand }} Leselampe", Picknickdecke]
    banner:
      - "Freunde werben und {{ round_sum }} Gutschein sichern"
      - Unsere App ist da. Jetzt ausprobieren!
      - "Mitmachen und {{ round_sum }} gewinnen"
      - Wir haben unsere Datenschutzhinweise überarbeitet.
    advert:
      - "{{ brand }} Glasfaser: schnelles Internet ab {{ price }} im Monat, Router inklusive."
      - "Besser schlafen mit dem Kissen von {{ brand }}, jetzt {{ price }}."
      - "Sprachen lernen mit {{ brand }}. Der erste Monat für {{ small_sum }}."
    popular: [So erkennen Sie gefälschte Nachrichten, Energie sparen im Alltag, "Ein Wochenende in {{ town }}", "Passwort vergessen, was nun?", Ordnung im Papierkram, Die schönsten Leserfotos, Gut durch den Winter]
    story:
      - Unsere Website in neuem Gewand | Wir haben zugesehen, wo sich Besucher verlaufen, und die Menüs gründlich aufgeräumt.
      - "Frühjahrsputz in {{ town }} | Freiwillige treffen sich im Morgengrauen und hinterlassen ein blitzsauberes Flussufer."
      - Weniger Abfall im Büro | Kaum noch Ausdrucke, Mehrweg in der Küche und ein sehr ehrgeiziger Komposteimer.
      - Sie fragen, wir antworten | Wir haben die Post durchgesehen und herausgesucht, was immer wieder gefragt wird.
      - Listen, die wirklich helfen | Die meisten sind zu lang. Fangen Sie mit dem an, was bis zum Mittag erledigt sein muss.
      - Warum Rotkehlchen in der Stadt höher singen | Wo der Verkehr am lautesten ist, passen die Vögel ihre Lieder an.
    review:
      - Ich habe sofort gefunden, was ich gesucht habe. Nur die Suche könnte bei Tippfehlern etwas nachsichtiger sein.
      - Bei der Anmeldung hakte es, aber noch am selben Nachmittag kam eine freundliche Antwort, und danach lief alles.
      - Am Rechner sehr übersichtlich, auf dem Handy sind die Menüs etwas fummelig. Sonst gibt es nichts zu meckern.
      - Verständlich geschrieben und ohne Fachchinesisch. Sogar meine Mutter kam ganz ohne Hilfe zurecht.
      - Für meinen Geschmack zu viele Einblendungen. Hat man die weggeklickt, sind die Informationen aber gut sortiert.
      - "Den Tipp bekam ich von einer Nachbarin aus {{ town }}. Praktisch finde ich, dass man sich Seiten merken kann."
      - Das Kontaktformular ist kurz, und es antwortet tatsächlich ein Mensch. Das erlebt man nicht mehr oft.
    question:
      - Wie setze ich mein Passwort zurück? | Wählen Sie bei der Anmeldung „Passwort vergessen“. Wir schicken Ihnen einen Link, der nur einmal gilt. Sehen Sie bitte auch im Spam-Ordner nach.
      - Brauche ich ein Konto? | Lesen können Sie alles auch als Gast. Mit einem Konto merken Sie sich Seiten und machen auf einem anderen Gerät weiter.
      - Wie bestelle ich den Newsletter ab? | Am Ende jeder Ausgabe steht ein Link, mit dem Sie sich sofort austragen. Einzelne Themen wählen Sie in den Einstellungen ab.
      - Ist die Website barrierefrei? | Wir prüfen jede Änderung mit gängigen Vorleseprogrammen. Stoßen Sie auf eine Hürde, nennen Sie uns bitte die Seite.
      - Was geschieht mit meinen Daten? | Wir speichern nur, was für Ihr Konto nötig ist. Sie können jederzeit Auskunft oder die Löschung verlangen.
      - Wie kann ich mich beschweren? | Schildern Sie uns im Formular, was passiert ist. Eine unbeteiligte Stelle prüft den Fall und meldet sich bei Ihnen.
    about:
      - Wir möchten, dass jede Seite verständlich ist, schnell lädt und sich leicht wiederfinden lässt. Sollte etwas nicht stimmen, führt der Link am Seitenende direkt zu denen, die es beheben können.
      - Einige Links führen zu Partnern, von denen wir eine Vergütung erhalten können. Auf Auswahl und Reihenfolge hat das keinen Einfluss, und bezahlte Platzierungen sind stets gekennzeichnet.
      - Abbildungen dienen der Veranschaulichung. Trotz sorgfältiger Prüfung können sich Angaben ändern. Bitte vergewissern Sie sich, bevor Sie eine Entscheidung darauf stützen.
      - Für die Inhalte verlinkter Seiten sind allein deren Betreiber verantwortlich. Werden uns Rechtsverstöße bekannt, entfernen wir den Link umgehend.
    newsletter: [Das Wichtigste kurz und bündig in Ihrem Postfach. Jederzeit abbestellbar., "Schon {{ count }} Menschen lesen unseren Newsletter."]
    footer:
      - Hilfe | Hilfebereich, Kontaktformular, Seitenübersicht, Leichte Sprache, Gebärdensprache
      - Rechtliches | Nutzungsbedingungen, Cookie-Richtlinie, Hinweisgeberportal, Bildnachweise
      - Folgen Sie uns | Blog, Videokanal, Fotostream, Forum, App
      - Mehr | Kooperationen, Werben, Veranstaltungen, Archiv
    small_print:
      - Alle Marken gehören ihren Inhabern. Nachdruck nur mit Genehmigung.
      - "Unabhängigen Rat gibt die Verbraucherberatung {{ town }} unter {{ phone }}."
      - "Unsere Cookie-Richtlinie wurde am {{ date }} überarbeitet."
      - Diese Website ist gegen automatisierten Missbrauch geschützt.
    consent:
      - Wir verwenden Cookies, um Ihre Einstellungen zu speichern und zu verstehen, wie unsere Website genutzt wird. Mit Ihrer Einwilligung zeigen wir und unsere Partner Ihnen außerdem passende Werbung.
      - "Ihre Privatsphäre ist uns wichtig. Wir und {{ count }} Partner speichern Informationen auf Ihrem Gerät. Ihre Auswahl können Sie jederzeit am Seitenende widerrufen."
  shop:
    banner: ["Versandkostenfrei ab {{ round_sum }}", "Expressversand ab {{ small_sum }}"]
    offers_heading: [Kunden kauften auch, Bestseller]
