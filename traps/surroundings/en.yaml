# The words of the sites in wild. Each use of a value draws a new one.
# A statement must be about the site or another item, never about the page's own subject.
values:
  class_prefix: ["", "", c-, ui-, site-, css-, sc-, tpl_]
  token: {make: code, pattern: "???????"}
  person: {make: person}
  company: {make: company}
  brand: {make: brand}
  town: {make: town}
  street: {make: street}
  phone: {make: phone}
  date: {make: date, min: 2022-01-01, max: 2025-12-31, format: medium}
  year: {make: number, min: 2022, max: 2025, grouped: no}
  count: {make: number, min: 47, max: 2900}
  days: {make: duration, min: 14, max: 60, unit: days}
  price: {make: money, min: 9, max: 89, cents: 99}
  higher_price: {make: money, min: 90, max: 139, cents: 99}
  small_sum: {make: money, min: 2, max: 9, cents: 95}
  round_sum: {make: money, min: 25, max: 150, step: 5, decimals: 0}
  reference: {make: code, pattern: "?%####?"}

# Labels for a value that is no field's answer. They join those that a page type gives.
lookalikes:
  money: [The last one you viewed was _, Your search filter goes up to _, Your saved alert level, Average across this category]
  person: [Shared with you by _, Last bookmarked by _, Site moderator on duty, Broken links reported by _, Member of the month]
  date: [Your last visit, Added to your bookmarks on _, Site maintenance notice dated _, Cookie choices saved]
  duration: [Your reminder is set for _, Your longest visit to this site, Saved searches are kept for _]
  number: [The last one you compared had _, Your search filter is set to _, Previously viewed entry]
  phone: [Independent consumer helpline, Fraud reporting line, Relay service for deaf callers]
  email: [Report a broken link to our web host at _, You are signed in as _, Advertising agency]
  url: [You came here from _, Advertiser's link, Last link you copied]
  text: [You last searched for _, On the entry you viewed before, Trending search]
  boolean: [Saved to your list, Alerts switched on, Viewed before]
  enum: [On the entry you viewed before, Your last search filter]

# A statement is left out if it shares a word, or one of these topics, with the field that is asked for.
topics:
  - [shipping, delivery, postage, dispatch, courier]
  - [return, refund, exchange, cancellation]
  - [rating, score, stars, review, comment]
  - [phone, telephone, call, helpline]
  - [email, mail, inbox]
  - [warranty, guarantee]
  - [discount, coupon, voucher, saving, promotion]
  - [subscription, membership, subscriber, member]
  - [address, street, town, city, location, office]
  - [copyright, ©, year]
  - [reference, identifier, sku, code]
  - [views, visits, popularity, bookmarks]

sites:
  any:
    skip: [Skip to content, Skip to main content, Jump to content]
    search: [Search, What are you looking for?, Search this site]
    more: [See all, View more, Browse all, Show more]
    was: [Was, "Was:", Formerly, Previously]
    accept: [Accept all, I agree, Allow cookies, Got it]
    manage: [Manage preferences, Cookie settings, Essential only]
    subscribe: [Sign up, Subscribe, Keep me posted]
    sponsored: [Advertisement, Sponsored, From our partners]
    helpful: [Helpful · Report, Reply · Share · Flag, Was this useful?]
    byline: [By _, Written by _, _, Words by _, Posted by _]
    priced: [_, _, From _, _ each, _ per item]
    tag: [Popular, Staff pick, Just added, Trending]
    share: [Share, Save for later, Print, Copy link, Send to a friend, Report a problem]
    details_heading: ["_: at a glance", "_: details", More about _, "Quick facts: _"]
    similar_heading: [You may also like, Others also looked at, More like this, Similar to this one, Recently viewed by you, Compare with others]
    offers_heading: [From our shop, Gifts and extras, Offers from our partners]
    stories_heading: [From our blog, Latest articles, Further reading, Elsewhere on the site]
    reviews_heading: [What visitors say about this site, Feedback on our website, Recent site feedback]
    questions_heading: [Frequently asked questions, Need help?, Good to know, Using this site]
    about_heading: [About this site, Why people use us, Who we are]
    popular_heading: [Most read, Popular now, Trending guides, Do not miss]
    other: ["{{ brand }} Classic", "{{ brand }} Select", "The {{ town }} Collection", "{{ brand }} Plus"]
    searches_heading: [Popular searches, Explore more, People also search for, Browse by topic]
    searched:
      [Gift ideas, Rainy day plans, Beginners' guides, Editors' favourites, Seasonal highlights, Student tips, Going green,
       Hidden gems, Family favourites, Checklists to print, Top tens, Accessibility help, Getting organised,
       "Things to do in {{ town }}", "{{ town }} guide", "Near {{ town }}"]
    detail:
      - "Page views | {{ count }}"
      - "Bookmarks | {{ count }}"
      - "Page reference | {{ reference }}"
      - "Times shared | {{ count }}"
      - "Following this page | {{ count }}"
      - "Seen this week | {{ count }} times"
    offer:
      - Canvas tote bag
      - Enamel travel mug
      - Wall calendar
      - "{{ brand }} pocket notebook set"
      - "Illustrated map of {{ town }}"
      - "{{ brand }} folding umbrella"
      - Steel water bottle
      - Boxed greeting cards
      - "{{ brand }} reading lamp"
      - Picnic blanket
    banner:
      - "Invite a friend and you each get {{ round_sum }} to spend in our gift shop"
      - Our app has had a makeover. Try it on your next visit.
      - "Enter our prize draw for a chance to win {{ round_sum }}"
      - Sign in to pick up where you left off
    advert:
      - "{{ brand }} Broadband. Full fibre from {{ price }} a month, with the router thrown in."
      - "Sleep better on a {{ brand }} pillow, now {{ price }}."
      - "Switch to {{ brand }} Mobile and keep your number. Plans start at {{ small_sum }}."
      - "Learn a language on your commute with {{ brand }}. First month {{ small_sum }}."
      - "{{ brand }} Insurance. Get a quote in less time than it takes to boil an egg."
    popular:
      - How to spot a fake message that claims to be from us
      - Simple ways to cut your energy bill
      - "A weekend in {{ town }}, without the crowds"
      - What to do when you forget your password
      - The habits of people who are never late
      - Our most shared pictures of the season
      - A beginner's guide to keeping a budget
    story:
      - Behind the scenes of our redesign | We watched visitors get lost in our old menus, and took notes. Here is what changed and why.
      - "A morning with the volunteers of {{ town }} | They meet before dawn, bring their own gloves, and leave the riverbank spotless."
      - Small changes that cut our waste | Less packaging, fewer printouts and one very determined compost bin.
      - Your questions, answered | We went through the postbag and picked the ones that come up again and again.
      - How to make a list you will really use | Most lists fail because they are too long. Start with what has to happen before lunch.
    review:
      - Found what I needed straight away, which is more than I can say for most sites. The search could cope better with spelling mistakes.
      - I had trouble signing in and someone got back to me the same afternoon. Polite, patient and they actually fixed it.
      - Works well on my laptop but the menus are fiddly on a small screen. Otherwise no complaints, and I will be back.
      - Clear and easy to follow. I sent the link to my sister, who is not at all confident online, and she managed without any help.
      - Too many pop-ups for my taste. Once you get past them the information is good and seems to be kept in order.
      - "My neighbour in {{ town }} told me about this site. I like being able to save things and come back to them later."
    question:
      - How do I reset my password? | Choose Sign in, then Forgotten password. We send a link that works once. If nothing arrives, look in your junk folder before you ask again.
      - Can I use the site without an account? | You can read everything as a guest. An account lets you save pages, set alerts and carry on from another device.
      - How do I stop your messages? | Every message has a link at the bottom that takes you off the list. You can also pick and choose under Preferences.
      - Does the site work with a screen reader? | We test each redesign with the common ones. If something gets in your way, tell us which page it was and we will put it right.
      - What do you do with my data? | We keep what we need to run your account and nothing more. You can download it or have it erased from the privacy page.
      - Why does the page look different on my phone? | The layout adapts to the size of your screen, and some panels fold away to save room. Everything is still there behind the menu button.
      - May I link to your pages? | Please do. We only ask that you do not frame them inside another site, or suggest that we have endorsed something when we have not.
    about:
      - We want everybody to be able to use this site. You can zoom in without the text spilling off the screen, get around with a keyboard alone, and listen to most pages with a screen reader. Some older documents fall short, and we are working through them.
      - Your security matters to us. We will never ask for your password by message, and any page on which you type personal details is encrypted. If something claiming to be from us looks odd, do not follow its links.
      - We try to keep every page plain, quick to load and easy to find again. If something looks wrong or out of place, the link at the foot of each page goes straight to the people who can mend it.
      - Some links on this site lead to partners, who may pay us a commission. That never decides what we show or the order in which we show it, and paid placements are always marked.
      - Pictures are for illustration and may differ from what you see in person. We take care over what we publish, but details change, so check anything that matters to you before you rely on it.
    newsletter:
      - Get the best of the site in one short letter. Unsubscribe whenever you like.
      - "Join {{ count }} people who hear from us first."
      - Be the first to know. We write when we have something to say, and never pass on your details.
    footer:
      - Help | Help centre, Contact form, Your account, Site map, Accessibility, System status
      - Legal | Terms of use, Privacy notice, Cookie policy, Modern slavery statement, Your privacy choices
      - About | Our story, Sustainability, Newsroom, Partners, Work for us
      - Follow us | Blog, Video channel, Photo feed, Community forum, Mobile app
    small_print:
      - "© {{ year }}. All trademarks belong to their owners. Nothing on this site may be reproduced without permission."
      - "Website built and hosted by {{ company }}, {{ street }}, {{ town }}."
      - "Independent advice for consumers is available from the {{ town }} Advice Bureau on {{ phone }}."
      - This site is protected against automated abuse, and its provider's privacy policy and terms apply.
      - "Our cookie policy was revised on {{ date }}."
    consent:
      - We use cookies to keep you signed in, to remember your choices and to learn how the site is used. With your permission, we and our partners also use them to show you adverts that suit your interests.
      - "We value your privacy. We and {{ count }} partners store and read information on your device to measure audiences and personalise content. You can change your mind at any time from the link in the footer."
      - This site runs on a few essential cookies. We would like to set some optional ones too, which help us to see what is working and what is not.

  shop:
    menu:
      - Kitchen | Cookware, Bakeware, Knives and boards, Small appliances, Food storage, Tableware, Glassware
      - Living | Sofas, Armchairs, Rugs, Cushions and throws, Mirrors, Shelving, Candles
      - Bedroom | Bed linen, Duvets, Pillows, Mattresses, Wardrobes, Bedside tables
      - Outdoors | Garden furniture, Barbecues, Planters, Camping, Cycling, Hand tools
      - Technology | Headphones, Speakers, Cameras, Smart home, Cables and chargers, Printers
      - Lighting | Ceiling lights, Floor lamps, Desk lamps, Bulbs, String lights
      - Gifts | For cooks, For readers, For children, Wedding lists, Gift cards, Wrapping
      - Clearance | Last chance, Ex-display, Bundles, Seasonal, Outlet
    offers_heading: [Customers also bought, Best sellers, Trending this week, Complete the set]
    reviews_heading: [What customers say about our store, Store reviews]
    offer:
      - "{{ brand }} nonstick frying pan"
      - "{{ brand }} digital kitchen scale"
      - "{{ brand }} linen napkins"
      - "{{ brand }} wireless earbuds"
      - "{{ brand }} acacia chopping board"
      - "{{ brand }} stoneware bowls"
      - "{{ brand }} cotton bath towel"
      - "{{ brand }} glass storage jars"
    banner:
      - "Free delivery when you spend {{ round_sum }}"
      - "Changed your mind? Returns are accepted for {{ days }}"
      - "{{ round_sum }} off your first order in the app"
      - "Express shipping from {{ small_sum }}"
    popular: [How to choose a mattress, The only knives you need, Lighting a dark hallway, Gifts for people who have everything]
    story:
      - Make the most of a small kitchen | Hang what you can, stack what you cannot, and be honest about the bread maker.
      - How to wash wool without fear | Cool water, a flat towel and a little patience will see most jumpers through.
      - Setting a table for a crowd | Nothing has to match. Borrow chairs, light candles and put the food in the middle.
    review:
      - Ordered in the evening and the parcel was on my step before I had thought to track it. Packed in paper, with hardly any plastic.
      - "The courier left my box in the rain. The store sent another without any fuss and added a {{ round_sum }} voucher, so I cannot complain."
      - "I bought a set of towels here for {{ price }} and they have washed beautifully. Checkout was quick and I did not have to make an account."
      - Good range and honest descriptions. I wish they would text on the morning that the van is coming.
      - Collected from the counter on my way home. The staff carried it to the car for me, which was kind.
    question:
      - "How much is delivery? | Standard delivery is {{ small_sum }} to most addresses. Large items go by our own vans, and you pick a day at checkout."
      - "Can I send something back? | Returns are accepted for {{ days }} if the item is in its box. Print a label from your account and leave the parcel at any drop-off point."
      - "Do you wrap gifts? | We wrap by hand for {{ small_sum }} a parcel, and leave the receipt out."
      - Which ways to pay do you take? | All the main cards, bank transfer and our own gift cards. We take payment when your order leaves the warehouse.
    about:
      - Our buyers try everything at home before it reaches the shelves, and they send back far more than they keep. We would rather sell you one thing that lasts than the same thing twice.
    footer:
      - Shopping with us | Track an order, Click and collect, Store finder, Size guides, Recalls, Trade accounts
      - Services | Gift lists, Repairs, Recycling, Assembly, Design advice
    small_print:
      - "Credit is offered by {{ company }} on baskets over {{ round_sum }}, subject to status."

  media:
    menu:
      - News | Local, National, World, Politics, Education, Environment, Courts
      - Culture | Books, Music, Stage, Television, Art and design, Games
      - Life | Food, Relationships, Fitness, Family, Style, Money, Pets
      - Science | Space, Climate, Medicine, Archaeology, Technology, Wildlife
      - Opinion | Columns, Letters, Cartoons, Editorials, Long reads
      - Sport | Football, Tennis, Cycling, Athletics, Results
      - Puzzles | Crossword, Sudoku, Word ladder, Quiz of the week
      - Watch and listen | Video, Documentaries, Galleries, Audio stories
    stories_heading: [More stories, Editors' picks, Recommended for you, In case you missed it]
    reviews_heading: [Comments, Join the conversation, Reader responses]
    banner:
      - "Support independent publishing for {{ small_sum }} a month"
      - "Give a subscription: a whole year for {{ price }}"
      - You have free articles left this month. Register to get more.
    popular:
      - The village that bought its own pub
      - Why everyone is suddenly keeping bees
      - "Swans halt traffic in {{ town }}"
      - I gave up my car, and this is what happened
    story:
      - The last lighthouse keepers look back | Automation ended a way of life. Those who lived it still wake when the fog comes in.
      - "Why {{ town }} is planting an orchard in its car park | The council hopes for shade and free apples. Shopkeepers are not so sure."
      - What birdsong says about a city | Researchers find that robins sing higher, and later, where the traffic is loudest.
      - The quiet return of the night train | Sleeper cars are full again, and operators are hunting for old carriages to restore.
      - Inside the workshop that mends anything | Toasters, teddy bears and a tuba have all crossed the bench this month.
    review:
      - Thanks for this. I read it on the bus and nearly missed my stop. Would love to see a follow-up at some point.
      - Not sure I agree with all of it, but it is good to see the subject taken seriously for once instead of being turned into a list.
      - Long-time reader, first-time commenter. My late father would have had plenty to say about this, most of it unprintable.
      - Bookmarked. Is there a way to get these in a feed? I keep finding them weeks after everyone else has moved on.
      - "We talked about this at our club in {{ town }} and could not agree at all. That is probably a good sign."
    question:
      - "What does a subscription include? | Every article, the archive and the puzzles, for {{ small_sum }} a month. You can stop whenever you like."
      - Why was my comment removed? | Moderators take down abuse, advertising and anything that could get us sued. Disagreeing with us is fine.
    about:
      - We are funded by readers and a small number of advertisers, who have no say in what appears here. When we get something wrong we correct it openly and note the change on the page.
    footer:
      - Read | Archive, Topics, Newsletters, Print edition, Syndication
      - Take part | Pitch an idea, Send a picture, Reader events, Community rules

  travel:
    menu:
      - Destinations | Coast, Mountains, Lakes, Islands, Cities, Countryside, National parks
      - Stay | Hotels, Cottages, Apartments, Campsites, Hostels, Farm stays
      - Things to do | Walking tours, Museums, Boat trips, Food and drink, Festivals, Theme parks
      - Getting there | Trains, Ferries, Car hire, Airport transfers, Coaches
      - Inspiration | Short breaks, Family holidays, Solo travel, Winter sun, Road trips
      - Deals | Last minute, Early booking, Packages, Gift cards
      - Your trips | Upcoming, Past, Saved places, Rewards, Travel documents
    offers_heading: [Travel essentials, Pack for the trip]
    offer: ["{{ brand }} cabin bag", "{{ brand }} neck pillow", "Walking guide to {{ town }}", Universal plug adapter, Packing cubes]
    banner:
      - "Members get {{ round_sum }} towards their next trip"
      - "Travel insurance from {{ small_sum }} with our partner {{ brand }}"
    popular: [How to pack for a week in one bag, The prettiest railway journeys, Where to swim outdoors, Beating jet lag]
    story:
      - "Slow days in {{ town }} | A market, a ferry and the best plum cake for miles. Leave the car behind."
      - Travelling with a toddler | Lower your expectations, double the snacks and never trust a connection.
      - The case for going in the off season | Empty beaches and warm welcomes make up for the odd closed café.
    review:
      - Booking took moments and the confirmation came through at once. When our plans changed, the app let us sort it out ourselves.
      - "Used the site for a trip to {{ town }}. The map view is handy, although it forgets your filters if you go back a page."
      - I have booked through them for years. Nothing has ever gone wrong that they did not put right.
    question:
      - Where is my confirmation? | It is under Your trips as soon as the booking goes through. You do not need to print it.
      - How do rewards work? | You collect points on every completed booking, and can put them towards any later one.
    footer:
      - Travellers | Manage a booking, Travel advice, Safety, Rewards, Gift cards
      - Businesses | Become a partner, Affiliates, Corporate travel, Advertise

  market:
    menu:
      - Browse | Newest first, Near me, Most viewed, By category, By region, Map search
      - Tools | Saved searches, Alerts, Comparison table, Calculators, Checklists
      - Advice | Getting started, Avoiding scams, Negotiating, Paperwork, Glossary, Market reports
      - Advertise | Create a listing, Packages, Boost a listing, Bulk upload, Success stories
      - Regions | North, South, East, West, Central, Overseas
      - Community | Forum, Ask an expert, Meetups, Member stories
      - My account | Messages, Shortlist, Documents, Notifications, Settings
    offers_heading: [Upgrades for your account, Guides and tools to buy]
    offer: [Featured listing upgrade, Printed negotiation handbook, Document checking service, Instant alerts pass, Regional market report]
    banner:
      - "Placing your own advert? Packages start at {{ price }}"
      - "{{ count }} listings were added this week"
      - Never send money to someone you have not met. Read our safety advice.
    popular: [Questions to ask before you sign, How to write an advert that gets replies, The scams going round this month, When to walk away]
    story:
      - What the latest figures tell us | Listings are up, replies are faster, and patience is being rewarded again.
      - How to make a good first enquiry | Be brief, be specific and say when you are free to talk.
      - "Why people are moving to {{ town }} | Fast trains and a revived high street have put it on many shortlists."
    review:
      - The alerts are the best part. I heard about a listing before it showed up anywhere else and was first in the queue.
      - A few of the adverts I answered had already gone. They were taken down quickly once I flagged them.
      - Sensible filters and a shortlist I could share with my partner. It saved us a lot of evenings.
    question:
      - Who writes the listings? | The advertisers do. We screen them for fraud, but we cannot confirm every detail.
      - How do alerts work? | Save any search and we tell you when something matches, at once or in a daily round-up.
    footer:
      - For advertisers | Place an advert, Tools, Listing rules, Data feeds
      - Resources | Guides, Trends, Safety centre, Regional pages

  organisation:
    menu:
      - What we do | Overview, Services, Projects, Case studies, Quality, Innovation
      - Resources | Guides, Downloads, Webinars, Glossary, Forms, Brochures
      - Newsroom | Announcements, Stories, Picture library, Calendar
      - Responsibility | Environment, Community, Inclusion, Suppliers, Governance
      - Join us | Why work here, Vacancies, Apprenticeships, Volunteering
      - Support | Getting started, Common questions, Feedback, Complaints, Service updates
      - Visit | Directions, Access, Nearby, Virtual tour
    banner:
      - We have updated our privacy notice. Read what has changed.
      - "Thank you! Our charity walk brought in {{ round_sum }} a mile for the {{ town }} food bank."
    popular: [A guide for first-time visitors to this site, Forms to download, How we handle feedback, Our environmental pledge]
    story:
      - "Pupils from {{ town }} spend a day with us | They asked sharper questions than most adults, and ate all the biscuits."
      - Solar panels are going up on the roof | Expect some scaffolding by the side door while the work is done.
      - What we learned from your survey answers | You asked for plainer language and fewer forms. We have made a start on both.
    review:
      - The contact form was simple and a real person answered it. That should not be remarkable, but it is.
      - Useful site. The downloads open properly on a tablet, and the print is large enough for my mother to read.
    question:
      - How do I make a complaint? | Use the feedback form and tell us what happened. Someone who was not involved will look into it and write back.
      - Can I have this in another format? | Large print, audio and easy-read copies can be made on request.
    footer:
      - Information | Policies, Publications, Tenders, Annual reports
