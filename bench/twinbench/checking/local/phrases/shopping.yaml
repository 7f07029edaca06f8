jacket:
  page: "{own} Rain Jacket | {org} // Men › Outerwear // {own} Rain Jacket"
  money:
    price ; The current price of the jacket ; The price a shopper pays for this item today ; The selling price: >
      @ ; Now @ ; Was {money}, now @ ; Our price: @ (RRP {money}) ; @ incl. VAT ; Sale @ ; Price // @ ;
      Add to bag for @ ; Reduced from {money} to @ ; Get it today for just @. ; You pay | @ ; Only @ while stocks last
    list price ; The recommended retail price ; The price before the discount: >
      RRP @ ; List price: @ ; Was @ ; Regular price | @ ; Originally @ ; Our price: {money} (RRP @) ; Down from @
    shipping cost ; The cost of standard delivery: >
      Standard delivery @ ; + @ shipping ; We post it to your door for @. ; Postage and packing | @
    others: >
      Save @ ; or 4 interest-free payments of @ ; Free returns on orders above @ ; Express delivery: @ ;
      Complete the look // {name} Beanie // @ ; Lowest price in the last 30 days: @ ; Get @ off your first order ;
      “I paid @ two winters ago and it still looks new.” ; Gift wrap +@ ; Similar jackets sell for @ elsewhere. ;
      Customers also viewed // {name} Fleece @ ; Cart subtotal: @ ; Price: [See price in basket] ; Compare at @
  code:
    sku ; The shop's item number for the jacket: >
      SKU: @ ; Item no. @ ; Product code | @ ; Quote reference @ when you order by phone.
    others: >
      Use code @ at checkout ; Replaces the discontinued item @ ; Matching trousers: item no. @ ; Patent @
  org:
    brand ; The brand of the jacket ; The manufacturer: >
      Brand: @ ; by @ ; Made by @ in Portugal ; Visit the @ store ; Manufacturer | @
    seller ; The merchant who sells the item: >
      Sold by @ ; Seller | @ ; Ships from and sold by @
    others: >
      Delivered by @ ; Fabric supplied by @ ; Payments secured by @ ; Fits most @ backpacks
  rating:
    rating ; The average customer rating of this item: >
      @ out of 5 stars ; ★ @ ({count} reviews) ; Buyers give it @ on average. ; Rating | @
    others: >
      Seller rating: @ ; Our shop scores @ on review sites ; Fit: @ ; You may also like // {name} Parka ★ @
laptop:
  page: "{own} 14 laptop – {org} // {own} 14"
  count:
    weight ; The weight of the laptop itself: >
      Weight | [@ oz] ; It tips the scales at [@ oz]. ; At just [@ oz], it slips into any bag. ; Net weight: [@ oz]
    shipping weight ; The weight of the packed parcel: >
      Shipping weight | [@ oz] ; Boxed, it comes to [@ oz]. ; Gross weight with packaging: [@ oz]
    memory ; The amount of RAM installed: >
      Memory | [@ GB] ; [@ GB] RAM ; Ships with [@ GB] of memory
    storage ; The size of the built-in drive: >
      [@ GB] SSD ; Storage: [@ GB] ; There is room for [@ GB] of files.
    reviews ; The number of customer reviews: >
      @ reviews ; Based on @ customer reviews ; Reviews (@)
    others: >
      Expandable up to [@ GB] of RAM ; Charger weight: [@ oz] ; Last year's model weighed [@ oz]. ; @ answered questions ;
      Includes [@ GB] of cloud storage ; Only @ left in stock ; Graphics memory | [@ GB] ; @ people are viewing this
  span:
    warranty ; The length of the manufacturer's standard warranty: >
      Warranty: @ ; Guaranteed for @ ; We repair any fault free of charge for @. ; Comes with @ of warranty
    return period ; How long a buyer has to return it: >
      Returns accepted within @ ; Change your mind? You have @ to send it back. ; Return window | @
    others: >
      Extend your warranty to @ for {money} ; Includes @ of antivirus ; Dispatched in @ ; Interest-free for @ ;
      Refurbished units carry a warranty of only @.
  date:
    release date ; The date this model went on sale: >
      Released @ ; First available | @ ; In shops since @ ; It hit the shelves on @.
    others: >
      Get it by @ ; Announced @ ; Reviewed on @ ; Offer ends @ ; Its predecessor was released on @. ; Back in stock @
book:
  page: "{own} – {org} Books // {own}"
  person:
    author ; The author of the book ; Who wrote the book?: >
      by @ ; @ ; Author | @ ; @ (Author) ; The new novel from @ ; In her third book, @ returns to the coast. ;
      Written by @, illustrated by {person} ; About the author // @ grew up on a farm.
    translator ; The person who translated the book: >
      Translated by @ ; @ (Translator) ; In a fresh English version by @
    narrator ; The reader of the audiobook: >
      Narrated by @ ; Read by @ ; The audio edition is voiced by @.
    others: >
      With a foreword by @ ; “A triumph.” – @, author of {name} ; Cover design: @ ; For fans of @ ;
      Written by {person}, illustrated by @ ; Readers also bought // {name} by @ ; Edited by @ ;
      When detective @ finds a letter, everything changes. ; Reviewed by @
  hundreds:
    pages ; The number of pages in this edition: >
      @ pages ; Print length | @ pages ; Extent: @ pp. ; Paperback, @ pages
    others: >
      Preview the first @ pages ; The large-print edition runs to @ pages. ; @ ratings ; Limited to @ signed copies ; #@ in Fiction
  date:
    publication date ; The date this edition was published: >
      Published @ ; Publication date | @ ; Out since @ ; {org}, @
    others: >
      The sequel arrives on @. ; Book signing: @ ; Order now for delivery by @ ; Reviewed in Canada on @ ; Publication date: [Forthcoming]
  org:
    publisher ; The publisher of the book: >
      Publisher: @ ; Published by @ ; From the presses of @
    others: >
      Printed and bound by @ ; Distributed by @ ; “Unmissable” – @ ; Film rights sold to @
  money:
    paperback price ; The price of the paperback edition: >
      Paperback @ ; Format | Price // Paperback | @ ; Buy it in paperback for @ ; Hardcover {money} · Paperback @
    ebook price ; The price of the e-book: >
      E-book | @ ; Download it for @ ; Digital edition: @
    others: >
      Hardcover @ · Paperback {money} ; Used copies from @ ; Audiobook @ ; Box set of all three: @
subscription:
  page: "Pricing | {org} // {own} Pro plan"
  money:
    monthly price ; The regular monthly price of the Pro plan ; What the Pro plan costs per month: >
      @ / month ; Pro | @ per month ; Pro costs @ a month, and you can cancel any time. ; {money} for the first month, then @ monthly ;
      Plan | Monthly | Yearly // Basic | {money} | {money} // Pro | @ | {money}
    annual price ; The yearly price of the Pro plan: >
      or @ billed annually ; Pay for a year of Pro up front: @ ; Plan | Monthly | Yearly // Pro | {money} | @
    setup fee ; The one-off charge for getting started: >
      One-time setup fee: @ ; Activation | @ ; We charge @ once to set you up.
    others: >
      Basic | @ per month ; @ for the first month, then {money} monthly ; Extra seats @ per month each ; Enterprise starts at @ a month. ;
      Existing customers keep the old rate of @ a month. ; Teams save @ a month on average. ; Pro: [Contact sales] ;
      Plan | Monthly | Yearly // Basic | @ | {money} ; Students pay @ a month. ; From next April the price rises to @ a month.
  span:
    trial length ; The length of the free trial: >
      Try it free for @ ; Free trial | @ ; Your first @ are on us.
    minimum term ; The minimum contract length: >
      Minimum term: @ ; You commit for @. ; Contract length | @
    others: >
      Money-back guarantee for @ ; Logs are kept for @ ; Cancel with @ of notice ; Trials used to last @.
  email:
    support email ; The address for customer support: >
      Support: @ ; Need help? Write to @ ; Stuck? Our helpdesk answers at @.
    sales email ; The address of the sales team: >
      Sales | @ ; For a quote, email @ ; Talk to us about volume pricing: @
    others: >
      Report security issues to @ ; Receipts come from @, which is not monitored. ; Data protection officer: @ ; Send your CV to @
auction:
  page: "Lot {count}: Oak writing desk | {org} // Oak writing desk"
  money:
    current bid ; The highest bid so far: >
      Current bid: @ ; Bidding stands at @. ; Leading bid | @ ; @ ({count} bids)
    starting bid ; The opening bid: >
      Starting bid @ ; Bidding opened at @. ; Opening price | @
    estimate ; The auctioneer's estimate: >
      Estimate: @ ; Our specialists value it at @. ; Expected to fetch @
    others: >
      Enter @ or more ; Buy it now: @ ; A similar desk sold for @ in May. ; Next lot // Pair of chairs, current bid @ ; Bid increment | @
  date:
    end date ; The date bidding closes: >
      Ends @ ; Bidding closes on @. ; The hammer falls on @ ; Closing date | @
    others: >
      Viewing on @ ; Listed @ ; Collect by @ ; Originally due to close on @, the sale has been extended. ; Payment due | @
  place:
    location ; The town where the item is now: >
      Item location: @ ; Collect from our warehouse in @. ; Located in @
    others: >
      Made in @ around 1890 ; From a private collection in @ ; We deliver as far as @.
wine:
  page: "{own} Reserve | {org} Wines // {own} Reserve"
  year:
    vintage ; The vintage of the wine: >
      Vintage | @ ; The grapes were picked in the autumn of @. ; @ vintage
    others: >
      Bottled in @ ; Drink until @ ; The estate was founded in @. ; Gold medal, @ ; Also try the @ vintage ; Vines planted | @
  percent:
    alcohol ; The alcohol content by volume: >
      ABV @ ; Alcohol | @ ; @ vol. ; It carries its @ of alcohol lightly.
    others: >
      @ off six bottles ; Blend: @ Merlot ; @ aged in new oak ; Prices include VAT at @
  money:
    bottle price ; The price of a single bottle: >
      @ per bottle ; @ ; One bottle: @ ; {money} a case, or @ a bottle
    others: >
      Case of six: @ ; @ per litre ; Club members pay @ ; Magnum | @ ; Tasting tours cost @. ; @ a case, or {money} a bottle
  org:
    producer ; The winery that made it: >
      Producer: @ ; Grown and made by @ ; Winery | @
    others: >
      Imported by @ ; Rated highly by @ ; Barrels from @
game:
  page: "{own} on {org} // {own}"
  org:
    developer ; The studio that developed the game: >
      Developer: @ ; Made by @ ; The latest from the team at @ ; Developed by @ and published by {org}
    publisher ; The company that publishes the game: >
      Publisher | @ ; Developed by {org} and published by @
    others: >
      Ported to consoles by @ ; Runs on the @ engine ; Localisation: @ ; More like this // {name}, developed by @
  date:
    release date ; The date of the full release of the game: >
      Release date: @ ; Out now, since @ ; Version 1.0 launched on @. ; Released | @
    others: >
      Early access began @ ; Latest patch: @ ; First planned for @, it was delayed. ; Soundtrack released @ ;
      Release date: [Coming soon] ; Free weekend starts @
  money:
    price ; The current price of the base game: >
      Buy {own} @ ; @ ; -{percent} {money} @ ; Standard edition | @
    others: >
      Deluxe edition | @ ; Downloadable content // Frost expansion @ ; Historical low: @ ; Season pass @
insurance:
  page: "Pet cover from {org} // {own} pet insurance"
  money:
    premium ; The monthly premium: >
      @ a month ; Monthly premium | @ ; Cover costs @ each month. ; Your quote: @ per month
    excess ; The deductible paid on each claim: >
      Excess: @ ; You pay the first @ of any claim. ; Deductible | @
    cover limit ; The most the policy pays for vet fees in a year: >
      Vet fees up to @ a year ; Annual limit | @ ; We pay out as much as @ every year.
    others: >
      The average claim is @. ; Cancellation fee: @ ; Add dental cover for @ a month ; Refer a friend and get @ ;
      Last year your premium was @ a month.
  phone:
    claims phone ; The number to call to make a claim: >
      Claims line: @ ; To claim, ring @. ; Claims | @
    others: >
      New quotes: @ ; Fax your claim form to @ ; Ombudsman | @ ; Vet advice line @
savings:
  page: "{own} Saver | {org} Bank // {own} Saver account"
  percent:
    interest rate ; The current standard interest rate of this account: >
      @ AER ; Interest rate | @ ; Your money earns @ a year. ; The rate has risen from {percent} to @.
    others: >
      The rate has risen from @ to {percent}. ; Introductory bonus: @ ; National average | @ ; Overdrafts are charged at @ ;
      Our other accounts // Fixed Bond @ AER ; The central bank rate is @. ; Rate until last March: @
  money:
    minimum deposit ; The least needed to open the account: >
      Open with as little as @ ; Minimum opening deposit | @ ; You need @ to get started.
    monthly fee ; The monthly account fee: >
      Monthly fee: @ ; The account costs @ a month to run.
    others: >
      Maximum balance | @ ; Deposits are protected up to @ ; Keep @ in the account to avoid the fee. ; Switch and get @ ;
      For example, a deposit of @ would grow steadily. ; Daily withdrawal limit: @
