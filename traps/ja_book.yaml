description: A paperback novel in a Japanese online bookshop.
locale: ja_JP

fields:
  author: {type: person, description: The author of the novel}
  publisher: {type: text, description: The publisher of this paperback edition}
  release_date: {type: date, description: The release date of this paperback edition}
  page_count: {type: number, description: The number of pages in this book}

values:
  shop: {make: company, suffix: ブックストア}
  book:
    - title: 終点の先の郵便局
      genre: 日本の小説
      blurb: 廃線が決まった町の郵便局に、宛先のない手紙が毎週届く。新人配達員の澪は差出人を捜すうち、町の人々が口を閉ざしてきた、ある冬の出来事にたどり着く。静かな感動を呼ぶ長編小説。
    - title: 時計師は雨の日に嘘をつく
      genre: ミステリー
      blurb: 老時計師が姿を消した朝、工房の時計はすべて別々の時刻で止まっていた。残された弟子は修理台帳を手がかりに、師の過去を追い始める。最後の一行で景色が変わる長編ミステリー。
    - title: 渡し場めし屋の春支度
      genre: 時代小説
      blurb: 亡き父のめし屋を継いだおりんのもとへ、訳ありの浪人が転がり込んできた。蜆汁に菜飯、焼き蛤。温かな膳が、川を渡る客たちの心をほどいてゆく。江戸の人情を描く連作時代小説。
  author: {make: person}
  publisher: {make: company, suffix: [書房, 出版]}
  release_date: {make: date, min: 2022-01-10, max: 2025-10-25}
  page_count: {make: number, min: 248, max: 464, step: 8, unit: ページ}
  price: {make: money, min: 682, max: 968, step: 22}

traps:
  cover-illustrator:
    field: author
    kind: role
    why: That person painted the cover.
    values:
      illustrator: {make: person, unlike: author}
    decoy: illustrator
    decoy_line: <p><a href="/authors/{{ illustrator.slug }}">{{ illustrator }}</a>／装画</p>

  endorsing-novelist:
    field: author
    kind: role
    why: That novelist recommends the book as a reader, and did not write it.
    values:
      endorser: {make: person, unlike: author}
    line: <p>本作は、{{ author }}が五年をかけて書き上げた代表作です。</p>
    line_at: blurb
    decoy: endorser
    decoy_at: top
    decoy_line: <blockquote>「一読者として夢中になった。こんな物語を私も書きたかった」――作家・{{ endorser }}氏 推薦</blockquote>

  former-publisher:
    field: publisher
    kind: stale
    why: That firm published an edition now out of print, and the page says this one is from another.
    values:
      former: {make: company, suffix: [書房, 出版], unlike: publisher}
    line: <dt>発行</dt><dd>{{ publisher }}</dd>
    decoy: former
    decoy_at: blurb
    decoy_line: <p>{{ former }}から刊行されたのち絶版となっていた名作が、版元を移して文庫で復刊。</p>

  hardback-date:
    field: release_date
    kind: near
    why: That is when the hardback came out, not this paperback.
    values:
      hardback: {make: date, below: release_date, min: 700, max: 1400}
    line: <p class="badge">{{ release_date.short }} 発売</p>
    line_at: top
    decoy: hardback
    decoy_at: blurb
    decoy_line: <p>※本書は{{ hardback }}発売の単行本を加筆・修正し、文庫化したものです。</p>

  date-undecided:
    field: release_date
    kind: stand_in
    why: '"未定" means "not yet decided" and is no date.'
    line: <p class="badge">速報：{{ release_date }}の刊行が決まりました</p>
    line_at: top
    decoy: 未定
    decoy_at: facts
    decoy_line: <dt>発売日</dt><dd>未定</dd>

  other-book-pages:
    field: page_count
    kind: entity
    why: That is the length of another book that customers bought.
    values:
      other_title: [坂の途中の天文台, 夜間飛行のパン屋, 海辺の貸本日誌]
      other_pages: {make: number, min: 224, max: 480, step: 8, unit: ページ, unlike: page_count}
    line: <dt>仕様</dt><dd>並製・{{ page_count }}</dd>
    decoy: other_pages
    decoy_at: related
    decoy_line: |
      <aside>
      <h2>この本を買った人はこんな本も</h2>
      <p><a href="/bunko/recommended">『{{ other_title }}』</a>文庫判／{{ other_pages }}</p>
      </aside>

  typical-length:
    field: page_count
    kind: none
    why: The page calls the book a weekend's read and gives no page count.
    decoy_at: blurb
    decoy_line: <p>書店員より：週末で読み切れる、ほどよい厚さの一冊です。</p>

wild:
  site: shop
  marked_up_as: Book
  others: [月曜日の図書室, 坂の上の洋食店, 眠らない灯台, 猫と古地図, 七番目の転校生, 雪どけの手紙, 夜行バスの約束, 風待ち港の写真館]
  fields:
    author:
      property: author.name
      brief: [author, Book author]
      labels: [著者, _（著）, 作者, _／著, 著, _ 作, 著者名, 原作・執筆]
      lookalikes: [解説, 装丁, _（カバー写真）, 朗読版ナレーター, 担当編集, 帯コメント]
    publisher:
      property: publisher.name
      brief: [Publisher of this edition]
      labels: [出版社, 発行, 版元, _刊, 発行元, 出版元, 発行所, _より刊行]
      lookalikes: [印刷所, 取次, コミック版の版元, 点字版の製作]
    release_date:
      property: datePublished
      brief: [Paperback release date]
      labels: [発売日, _発売, 刊行日, 文庫発売日, 発売, _刊行, 発売年月日, 文庫版の発売日]
      lookalikes: [書評の掲載日, 著者サイン会, 在庫情報の更新日, ラジオでの紹介]
    page_count:
      property: numberOfPages
      brief: [page count]
      labels: [ページ数, 頁数, 総ページ数, 全_, 本文, ページ, 判型・頁数, 分量]
      lookalikes: [当店の文庫の平均, 同じ著者の前作, 当店の目録, 対応ブックカバーの上限]
