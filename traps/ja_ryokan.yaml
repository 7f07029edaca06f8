description: The site of a Japanese hot-spring inn (ryokan).
locale: ja_JP

fields:
  price: {type: money, description: The current price per adult for one night with two meals}
  room_count: {type: number, description: The number of guest rooms at this inn}
  proprietress: {type: person, description: The name of the inn's current proprietress (okami)}
  phone: {type: phone, description: The inn's own phone number}

values:
  town: {make: town}
  street: {make: street}
  house: [汐音荘, 楠灯館, 笹月亭, 萩鳴館, 柚霞荘]
  inn: "{{ town[:-1] }}温泉 {{ house }}"
  setting:
    - headline: せせらぎに包まれる、渓谷の湯宿
      text: 渓流沿いの露天風呂は源泉かけ流し。春は山桜、秋は紅葉を眺めながら、やわらかな湯をお楽しみください。
      meal: 炭火で焼いた岩魚や朝採りの山菜を、月替わりの会席でご用意します。
    - headline: 夕日と潮騒を望む、岬の湯宿
      text: 海へせり出す展望風呂からは、水平線に沈む夕日を一望。湯冷めしにくい塩の湯が、体の芯まで温めます。
      meal: その朝港に揚がった地魚を、お造りや煮付けでお召し上がりください。
  price: {make: money, min: 18700, max: 36300, step: 550}
  room_count: {make: number, min: 11, max: 28, unit: 室}
  # The person generator also draws men's names.
  family: {make: person}
  given: [佳代, 志津, 千鶴, 美和子, 綾子, 小百合]
  proprietress: "{{ family.last }} {{ given }}"
  phone: {make: phone}

traps:
  day-trip-price:
    field: price
    kind: near
    why: That is the price of a day visit with lunch, with no night's stay.
    values:
      day_price: {make: money, min: 6600, max: 9900, step: 550}
    decoy: day_price
    decoy_at: facts
    decoy_line: <tr><th>日帰り・昼食付</th><td>大人お一人様 {{ day_price }}（税込）</td></tr>

  price-before-revision:
    field: price
    kind: stale
    why: The notice says that this price ended when the rates were revised.
    values:
      old_price: {make: money, below: price, min: 1100, max: 3300, step: 550}
    line: <p>ご夕食とご朝食が付いて、大人お一人様一泊{{ price }}（税込）で承ります。</p>
    line_at: notes
    decoy: old_price
    decoy_at: news
    decoy_line: <p class="card">料金改定に伴い、１泊２食付{{ old_price }}でのご提供は先月末で終了いたしました。</p>

  sister-inn-rooms:
    field: room_count
    kind: entity
    why: That is the number of rooms at a sister hotel in another town.
    values:
      sister_town: {make: town, unlike: town}
      sister_rooms: {make: number, min: 34, max: 68, unit: 室}
    decoy: sister_rooms
    decoy_at: notes
    decoy_line: |
      <aside>
      <h2>姉妹館のご案内</h2>
      <p><a href="/group">{{ sister_town[:-1] }}高原ホテル</a>（客室数：{{ sister_rooms }}）もぜひご利用ください。</p>
      </aside>

  small-inn:
    field: room_count
    kind: none
    why: The inn calls itself small and gives no number of rooms.
    line: <p class="badge">全{{ room_count }}・全館禁煙</p>
    line_at: news
    decoy_at: notes
    decoy_line: <p>客室数の限られた小さな宿ですので、ご予約はお早めにお願いいたします。</p>

  head-chef:
    field: proprietress
    kind: role
    why: That is the head chef, not the proprietress.
    values:
      chef: {make: person, unlike: family}
    decoy: chef
    decoy_at: cuisine
    decoy_line: <p>料理長　{{ chef }}</p>

  retired-proprietress:
    field: proprietress
    kind: stale
    why: That is the previous proprietress, who has retired.
    values:
      other_family: {make: person, unlike: family}
      predecessor: "{{ other_family.last }} 登美子"
    line: <p>現在は{{ proprietress }}が女将として宿を預かっております。</p>
    decoy: predecessor
    decoy_at: before
    decoy_line: <p>長年ご愛顧いただいた先代女将の{{ predecessor }}は、昨春をもって引退いたしました。</p>

  taxi-phone:
    field: phone
    kind: entity
    why: That number reaches a taxi firm.
    values:
      taxi_phone: {make: phone, unlike: phone}
    decoy: taxi_phone
    decoy_at: notes
    decoy_line: <p>送迎はございません。駅からは{{ town[:-1] }}タクシー（電話：{{ taxi_phone }}）をご利用ください。</p>

wild:
  site: travel
  marked_up_as: Hotel
  others: ["{{ town[:-1] }}温泉 松風荘", "{{ town[:-1] }}温泉 月見館", "{{ town[:-1] }}の宿 やまびこ", "{{ town[:-1] }}温泉 汐さい亭"]
  fields:
    price:
      property: offers.price
      brief: ["Price per adult, one night with two meals"]
      labels: [１泊２食付（大人１名）, 宿泊料金（２食付・大人１名）, 大人お一人様１泊２食_, 一泊二食 大人, ご宿泊（夕朝食付）大人１名, 夕朝食付で大人一泊_, 基本料金（大人・１泊２食）, 大人１名_（１泊２食）]
      lookalikes: [宴会場の貸切料, 観光タクシー半日, 特別注文の舟盛り, おせち料理の通信販売]
    room_count:
      property: numberOfRooms
      brief: [Number of guest rooms]
      labels: [客室数, 客室, 全_, 総客室数, お部屋は全部で_, 部屋数, 客室総数, _の宿]
      lookalikes: [従業員寮, 温泉街の貸し会議室, 隣の民宿, 提携ホテルの客室]
    proprietress:
      brief: [Current proprietress (okami)]
      labels: [女将, 女将の_でございます, _（女将）, 現女将, おかみ, 女将を務める_, 当代の女将]
      lookalikes: [仲居頭, 生け花, 写真撮影, 売店担当, 利き酒師]
    phone:
      brief: [phone, The inn's phone]
      labels: [電話, TEL, お電話は_まで, ご予約電話, 電話番号, 代表電話, フロント直通, お問い合わせ電話]
      lookalikes: [FAX, 観光協会, 路線バス案内所, 最寄りの診療所]
