# Right values told in passing, with none of the field's words, and decoys that borrow those words.
tutor:
  page: "{own} Tutoring | {org} // {own} Tutoring"
  email:
    email ; The tutor's own email address ; The address at which to write to this tutor: >
      For anything else, she answers notes sent to @. ; Drop me a line at @ and I will reply by evening. ;
      Homework can go straight to her inbox, @. ; If you would rather write than ring, use @. ; Reach her on @ between lessons. ;
      Messages to @ are read by the tutor herself. ; Say hello: @ ; E: @
    others: >
      Concerns about a tutor? The agency's email is @. ; Billing email: @ ; Her former email address, @, now bounces. ;
      Email our webmaster at @ about broken links. ; Her colleague in physics can be emailed at @.
  phone:
    phone ; The tutor's own phone number ; The number to ring to book a lesson: >
      Running late? Let her know on @. ; To fix a first lesson, ring @. ; She picks up on @ most afternoons. ; Text or WhatsApp @ ; Mobile @ ;
      Lost on the way? Ring the studio on @ and she will come down. ; Bookings desk @
    others: >
      Book any of our other tutors through the agency's call centre: @ ; Exam board phone number: @ ; Phone: [Shown once you book] ;
      If your card shows the phone number @, throw it away. ; For card payments, phone our processor on @.
  org:
    university ; Where the tutor earned her degree: >
      After graduating from [{place} University], she taught abroad. ; BA | [University of {place}] ; She read history at [{place} College]. ;
      Alma mater: [{place} State]
    others: >
      Internship: [{place} University Library] ; Her pupils have won places at [{place} University]. ; She examines for [{place} College]. ;
      Summer school | [University of {place}]
  money:
    fee ; The fee for one private lesson with this tutor: >
      An hour together is a flat @. ; Families who pay as they go are charged @ each time. ; Bring @ on the day, in cash or by card. ; Each visit comes to @.
    others: >
      Fee for a missed lesson: @ ; Fully booked? {person}, a trainee, has free slots. // Lesson fee: @ ; A group lesson is @ a head. ;
      When she started out, a private lesson was @.
boat:
  page: "{own} 28 sailing yacht for sale | {org} // {own} 28"
  money:
    asking price ; The current asking price of this boat: >
      Offered at @ ; The owner wants @ and is open to a quick sale. ; She can be yours for @. ; Guide | @ ; Just cut to @ ; Offers around @
    mooring fee ; The yearly cost of her berth: >
      Keeping her where she lies runs to @ a year. ; Berth | @ annually
    others: >
      Price when new: @ ; Also in {place} // {name} 32 // Asking price: @ ; Price history // Date | Event | Price // {date} | Sold | @ ;
      The surveyor values her at @. ; The asking price was @ before the refit. ; New sails cost the owner @.
  year:
    year built ; The year this boat was built: >
      She left the yard in @. ; Launched @ ; A @ hull in fine order ; She has been afloat since @, when she was made for a local doctor.
    others: >
      Engine rebuilt: @ ; The design dates from @. ; Year of last survey | @ ; The present owner bought her in @. ; The yard was built in @.
  person:
    broker ; The broker now handling the sale: >
      @ acts for the owner and will show you aboard. ; Presented by @, {org} ; Ask for @ at the marina office. ; Listed with @
    others: >
      Earlier listing (expired) // Broker: @ ; Need a loan? Talk to @, our finance broker. ; Surveyed by @ ; @, insurance broker, says: “A safe bet.”
  code:
    hull number ; The identifier of this boat: >
      HIN @ ; Stamped on the transom is @. ; Cite @ in any enquiry. ; ID @ ; Reg. @
    others: >
      Hull number: [Awaiting paperwork] ; Engine number | @ ; Her sister ship has hull number @.
standard:
  page: "{own} specification | {org} // {own} specification"
  version:
    version ; The version number of this document: >
      Rev. @ ; Edition | @ ; You are reading @, the newest text. ; Stable @ ; Issue @ is now final. ; Tagged @
    others: >
      This corrects an error present since version @. ; It relies on version @ of the base standard. ; Draft version @ is open for comment. ; Supersedes version @
  date:
    publication date ; The date this version was issued: >
      Shipped @ ; It finally went out on @. ; Live since: @ ; Dated @ ; We made it public on @, a week late. ; Out as of @
    others: >
      First draft published: @ ; Approved for publication: @ ; We missed our publication date of @. ; Support ends @ ;
      Linked response // Is it enough? // Published @ ; Received @
  url:
    documentation ; The current URL of the guide: >
      The handbook lives at @ ; Everything is explained at @. ; Read it online: @ ; Start with @ if you are new.
    others: >
      The guide at @ has been taken down. ; An unofficial guide is at @. ; The base standard's guide: @
  code:
    identifier ; The reference number of this document: >
      Ref @ ; Cite it as @. ; No. @ ; Catalogued under @
    others: >
      References // {person}, {name}. Reference number: @ ; Reference number: [Registration pending] ; Grant number @
  word:
    licence ; The licence of the document itself: >
      You may copy and change it on the terms of [CC BY 4.0]. ; Shared under: [Apache-2.0] ; [MIT] licensed
    others: >
      The bundled font is under the [OFL] licence. ; Licence: [See the NOTICE file] ; Earlier editions were licensed [GPL-2.0].
race:
  page: "{own} Half Marathon // {own} Half Marathon"
  date:
    race date ; The date of the next race: >
      The gun goes off on @. ; See you at the line on @! ; We run on @, rain or shine. ; Mark @ in your diary. ; Race day | @
    others: >
      Past races // Race date: @ ; Numbers are posted on @. ; The children's race is on @. ; We had hoped to race on @.
  thousands:
    finishers ; The number of runners who finished this year: >
      In the end @ crossed the line. ; Medals went to all @ who made it home. ; The results list @ names.
    others: >
      @ runners signed up, though many stayed away. ; At halfway, @ runners were still going. ; The first race had @ finishers. ; @ spectators
  person:
    winner ; The winner of this year's race: >
      @ broke the tape well clear of the field. ; First home was @. ; The trophy goes to @. ; 1st | @
    race director ; The person in charge of the race: >
      It is all put together by @. ; @ has agreed to run the event again. ; At the helm is @.
    others: >
      Last year's winner, @, came fourth. ; @ led until the final mile. ; “Best race I know.” // @, film director ; Winner of the raffle: @ ; Started by @
  money:
    entry fee ; The standard entry fee for this race: >
      One payment of @ covers your number, chip and medal. ; It is @ to take part. ; @ gets you to the start line.
    prize ; The first prize: >
      The winner goes home @ richer. ; A cheque for @ awaits the fastest.
    others: >
      Run this next // {name} 10K // Entry fee: @ ; Total prize fund | @ ; Transfer fee: @ ; Club runners pay an entry fee of @.
  minutes:
    time limit ; The time allowed to finish: >
      Roads reopen after @, so be home by then. ; You have @ to get round. ; Cut-off | @
    others: >
      Course record time: @ ; The average finish time is @. ; Time limit for the fun run: @
bridge:
  page: "{own} Bridge | {org} Projects // {own} Bridge"
  salary:
    cost ; The total cost of building the bridge: >
      Accounts later showed that the whole job came to @. ; Built for: @ ; The final bill was @. ; Taxpayers put up all @ of it.
    others: >
      The cost was first put at @. ; Upkeep costs @ a year. ; Tolls have brought in @. ; The lighting alone cost @. ; Cost: [Not made public]
  org:
    contractor ; The firm that built the bridge: >
      The work went to @. ; Crews from @ put it up in two summers. ; Delivered by | @
    client ; The body that commissioned it: >
      It was ordered by @. ; On behalf of @ ; Built for @
    others: >
      @ also bid to build it. ; The old bridge was built by @. ; Painting subcontractor: @ ; Adviser to the client: @
  hundreds:
    length ; The overall length of the bridge: >
      It stretches [@ m] from bank to bank. ; End to end | [@ m] ; At [@ m], it is the longest in the county.
    others: >
      Length of the main span: [@ m] ; The towers rise [@ m]. ; The bridge it replaced was [@ m] long.
  span:
    construction time ; How long it took to build: >
      Work went on for @. ; From first spade to ribbon was @. ; It rose in just @.
    others: >
      Planning took @. ; It opened @ late. ; It was meant to take @ to build.
  person:
    designer ; The designer of the bridge: >
      @ drew it on a napkin and saw it through. ; It is the work of @. ; Design: @
    others: >
      Lighting designer: @ ; It was opened by @. ; Inspired by the designs of @
spa:
  page: "{own} Day Spa, {place} // {own} Day Spa"
  rating:
    rating ; This spa's overall visitor score: >
      Visitors give it @. ; Across all its reviews it averages @. ; @ Excellent ; Scored @ by {hundreds} people
    others: >
      Cleanliness score: @ ; People also looked at // {name} Baths, a quiet retreat by the lake // Visitor score for {name} Baths: @ ;
      “I would give it @.” – {person} ; Two years ago its overall score was @.
  count:
    rooms ; The total number of treatment rooms: >
      Its @ rooms all look onto the garden. ; Private hire: all @ rooms ; No two of the @ suites are alike.
    others: >
      It opened with @ rooms, and has grown since. ; @ rooms are free today. ; @ of the rooms have a bath.
  money:
    day pass ; The current price of a day pass at this spa: >
      This season a whole day is @, whichever day you pick. ; @ a day, towels included ; Stay from morning to night for @.
    others: >
      “Back in {year} a day pass was @.” ; Day pass price: [Choose a date to see prices] ; Gift cards from @ ; A day pass at our sister spa is @.
  time:
    closing time ; The time the spa closes: >
      We lock up at @. ; Soak until @. ; Hours | {time} to @
    others: >
      The sauna closes at @. ; Hours | @ to {time} ; We used to close at @.
  place:
    town ; The town where the spa is: >
      You will find us on the edge of @. ; {street}, @ ; A calm corner of @
    others: >
      An hour's drive from @ ; Our second spa opens in @ next year. ; Our salts come from @.
bakery:
  page: "{own} Mills | About us // About {own} Mills"
  person:
    owner ; The person who runs the mill today: >
      These days @ is in charge. ; The keys passed to @ last spring. ; Day to day, it is @ who steers the business.
    founder ; The person who started the mill: >
      It all began when @ bought a ruined waterwheel. ; @ set it up with a borrowed cart.
    others: >
      @ ran the mill for thirty years before retiring. ; @ will take over next year. ; @ runs our supplier, {org}. ; Head miller: @
  year:
    established ; The year the mill started trading: >
      The first sacks left the yard in @. ; We have been grinding since @. ; Our story starts in @.
    others: >
      Our parent company was established in @. ; Exports started in @. ; Certified organic since @
  hundreds:
    output ; The tonnes of flour made in a year: >
      Some @ tonnes leave the stones each year. ; We turn out @ tonnes annually.
    others: >
      A new wheel would let us make @ tonnes a year. ; The silo holds @ tonnes. ; The region makes @ tonnes of flour a year.
