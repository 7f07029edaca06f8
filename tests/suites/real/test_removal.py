"""Each case is a page with «guillemets» around what must go. Every other byte must stay."""

import re

import pytest

from twinbench.fields import Field
from twinbench.suites.real.markup import Page
from twinbench.suites.real.removal import remove_value
from twinbench.suites.real.target import Target


def check(marked, name, type, value, shown, *, locale="en_US", unit=None):
    page = f"<html><head></head><body><h2>Garden notes</h2>{marked}<hr>«<div>{shown}</div>»</body></html>"
    absent, _ = remove_value(
        Page(re.sub("[«»]", "", page)), Target(Field(name, type, "", unit), value, locale)
    )
    assert absent == re.sub("«.*?»", "", page, flags=re.DOTALL)


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Price: <b>$49.99</b></p>»",
        "«<p>Our special price US&#36;49.99 each</p>»",
        "«<p>49,99&nbsp;€ inkl. MwSt.</p>»",
        "«<p><span>$</span><span>49</span><sup>99</sup></p>»",
        "«<p class=price>49<sup>.99</sup></p>»",
        "«<p>Price (incl. VAT): 49 dollars and 99 cents</p>»",
        "<p>Colour: red<br>«Price: $49.99<br>»Size: L</p>",
        "<table><tr><th>Size</th><th>Price</th></tr><tr><td>L</td><td>«$49.99»</td></tr></table>",
        '«<label for="p">Price</label><input id="p" value="49.99">»',
        '<a href="/deals/lamp«-49-99»">Deal</a>',
        "<p>Was $59.99«, now $49.99»</p>",
        "<p>Was <del>59,99 €</del> «<ins>49,99 €</ins>»</p>",
        "<p>Steel | «$49.99 | »In stock</p>",
        "<p>Steel lamp« ($49.99)» with a shade</p>",
        "<p>Get it« for only $49.99» with free delivery.</p>",
        "<p>A fine lamp. «It costs $49.99 this week. »It is red.</p>",
        "<p>«It costs $49.99 and »weighs 2 kg.</p>",
        "<title>Steel lamp« - $49.99»</title>",
        "<h1>Steel lamp«: $49.99»</h1>",
        "<dl><dt>Colour</dt><dd>Red</dd>«<dt>Outlay</dt><dd>$49.99</dd>»</dl>",
        "<dl><dt>Colour<dd>Red«<dt>Outlay<dd>$49.99»<dt>Size<dd>L</dl>",
        "<table>«<tr><th>Outlay</th><td>$49.99</td></tr>»<tr><th>SKU</th><td>7</td></tr></table>",
        "<table><tr><td>Red</td><td>«$49.99»</td><td>In stock</td></tr></table>",
        "<table><tr><td>«Price:»</td><td>«<b>$49.99</b>» + delivery</td></tr></table>",
        '<div>«<div class="label">Today</div><div>$49.99</div>»<button>Buy</button></div>',
        '<div><img src="a.png">«<span>$49.99</span>»</div>',
        '«<meta property="og:price:amount" content="49.990000">»<meta name="x" content="USD">',
        '«<meta name="twitter:label1" content="Price"><meta name="twitter:data1" content="$49.99">»',
        '<meta name="description" content="A lamp« for $49.99». Free delivery.">',
        "<button« data-price=49.99» id=buy>Buy</button>",
        '<button« data-price-cents="4999"» data-sku="4999">Buy</button>',
        '<a href="/cart?id=7«&amp;p=49.99»&amp;n=1">Buy</a>',
        '<a href="/go?u=%2Fcart%3F«p%3D49.99%26»n%3D1">Buy</a>',
        '<i data-x="{«&quot;now&quot;:49.99,»&quot;was&quot;:59.99}">Lamp</i>',
        '<script>{"a":1«,"p":49.99,"q":"49.99","r":"\\u002449.99"»}</script>',
        '<script>{«"prices":[49.99],»"all":[5,«49.99,»7],"price":{«"amount":4999,»"unit":"USD"}}</script>',
        '<script>x="{«\\"price\\":49.99,»\\"id\\":4999}"</script>',
        "<script>track({ «value: 49.99, »currency: 'USD' })</script>",
        "<!-- lamp« price: 49.99» -->",
        "<p>$149.99, $49.995, $1,049.99, SKU 4999, 49.99 cm, 49.99% off, v1.49.99</p>",
        '<svg><path d="M1 49.99 3 4z"/></svg><style>a{width:49.99px}</style><i style="top:49.99%">x</i>',
        '<script>{"icon":"M12.5 3.1l4 49.99 3.2 1c0 1-2 3","lat":49.99}</script>',
    ],
)
def test_price(marked):
    check(marked, "price", "money", "49.99", "$49.99")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>$20.00</p><p>20 USD</p><p>CHF 20.–</p>»",
        '«<span class="price">20</span>»<span class="page">20</span>',
        "<p>20 reviews since 20 May, 20% off</p><p>$20<sup>99</sup></p><p>$20.50 or $2,000 or $120</p>",
        '<img width="20" data-index="20"><script>{"size":20«,"price":20,"priceCents":2000»}</script>',
        '<script>{"name":"Price","value":{«"raw":20,»"unit":"USD"}}</script>',
        "<script>wait(20); for (i = 0; i < 20; i++) {}</script>",
    ],
)
def test_round_price_is_told_from_other_twenties(marked):
    check(marked, "price", "money", "$20", "$20")


def test_thousands_in_every_grouping():
    marked = "«<p>1.299,00 €</p><p>1 299 €</p><p>€1,299</p>»<p>11.299 €</p><script>zoom = 1.299</script>"
    check(marked, "preis", "money", "1.299 €", "1.299 €", locale="de_DE")


def test_bare_number_in_code_becomes_null():
    target = Target(Field("price", "money", ""), "49.99", "en_US")
    absent, _ = remove_value(Page("<h1>Lamp</h1><p>$49.99</p><script>var p = 49.99;</script>"), target)
    assert absent == "<h1>Lamp</h1><script>var p = null;</script>"


@pytest.mark.parametrize(
    "marked",
    [
        '«<p>Written by <a href="/author/jane-muller">Jane Müller</a></p>»',
        "«<p>JANE MUELLER</p><p>Müller, Jane</p><p>J. Müller</p><p>Dr. Jane K. M&uuml;ller</p>»",
        "«<p>Jane Mu\u0308ller</p><p>Jane Mül<b>ler</b></p><p><i>Jane</i><i>Müller</i></p>»",
        "<p>Posted on 3 May« by Jane Müller» in News</p>",
        "<p>«By Jane Müller | »3 May</p>",
        "<div>«<h3>About the author</h3><p>Jane Müller</p>»<p>Photo: John Roe</p></div>",
        "<p>«Müller joined the paper last spring. »The paper is old.</p>",
        "<p>«By<br>Jane Müller<br>»3 May</p>",
        "<p>Herta Müller and Mary Jane met.</p>",
        "<p>Jane Austen met Herta Müller. Jane Müllerson did not.</p>",
        '<nav><a href="/about">About</a>«<a href="/x">Jane Müller</a>»</nav>',
        '<a href="/«author/jane-mueller/»">More</a><img src="/i/«jane_muller-»80.png"« alt="Jane Müller"»>',
        '<a href="https://x.example/«jmuller»">X</a><a href="https://«janemuller.»blog.example/">Blog</a>',
        '<a« href="mailto:jane.muller@example.com"»>Write</a>',
        '<a href="/s?«q=Jane+M%C3%BCller&»n=1">Search</a><div class="post author«-jane-muller»">Text</div>',
        '<script>{«"author":[{"@type":"Person","name":"Jane M\\u00fcller"}],»"a":1}</script>',
        '<script>{"id":3«,"firstName":"Jane","lastName":"Müller"»}</script>',
        '<script>{"bio":"«Jane Müller »writes.","x":"say \\"«Jane Müller»"}</script>',
    ],
)
def test_person(marked):
    check(marked, "author", "person", "Jane Müller", "Jane Müller")


def test_name_that_is_also_a_word():
    marked = "<p>Will it rain? It will. The knight waits.</p><script>f('will')</script>"
    check(marked, "author", "person", "Will Knight", "Will Knight")


def test_japanese():
    check(
        "«<p>著者：山田太郎</p>»<p>山田花子の写真</p>",
        "author",
        "person",
        "山田 太郎",
        "山田 太郎",
        locale="ja",
    )
    check("«<p>価格：3,980円（税込）</p>»<p>13,980円</p>", "price", "money", "3980", "¥3,980", locale="ja")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Published on Thursday, 18th March 2021 at 10:30 am</p><p>03/18/21</p><p>Mar 18</p>»",
        "«<div><span>18</span>\n        Mar 2021</div>"
        "<div><div>18</div> <div>Mar</div> <div>2021</div></div>»",
        '«<time datetime="2021-03-18T10:00:00+01:00">3 days ago</time>»',
        '«<meta property="article:published_time" content="2021-03-19T02:00:00Z">»',
        '<a href="/«2021/03/18/»lamps">Lamps</a><img src="/i/«20210318_»a.png">',
        '<script>{«"published":"2021-03-18T09:00:00.000Z","time":1616061600000,»"id":1616061600}</script>',
        '<script>{«"d":"Thu, 18 Mar 2021 10:00:00 GMT",»"dateModified":"2021-03-19T02:00:00Z"}</script>',
        "<p>March 19, 2021 and March 18, 2020 and 2021-03-180</p>",
    ],
)
def test_date(marked):
    check(marked, "published_date", "date", "2021-03-18", "March 18, 2021")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Cook time: 75 minutes</p><p>1h15</p>»",
        '<script>{«"cookTime":"PT1H15M","duration":4500,"minutes":75,»"prepTime":"PT15M","timeout":4500}</script>',
        '«<meta itemprop="cookTime" content="PT75M">»',
        "<p>75 reviews, 175 minutes, 15 min</p>",
    ],
)
def test_duration(marked):
    check(marked, "cook_time", "duration", "1 hr 15 min", "1 hr 15 min")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Rating: 4.7 out of 5</p><p>4,7/5</p>»",
        '<script>{«"ratingValue":"4.7",»"version":"4.7","speed":4.7}</script>',
        '<i« data-rating="4.7"» class="stars">★</i>',
        "<p>14.7, 4.75, 4.7 kg, 4.7%, $4.7, version 4.7.1</p>",
    ],
)
def test_number(marked):
    check(marked, "rating", "number", "4.7", "4.7")


def test_measure_in_a_list_of_facts():
    marked = (
        "«<div><span>Breite</span><span>33 cm</span></div>»<div><span>Farbe</span><span>Rot</span></div>"
        "«<p>330 mm</p>»<p>Tel. 0848 11 33 11, noch 33 auf Lager</p>"
    )
    check(marked, "width", "number", "33 cm", "33 cm", locale="de_CH")


def test_long_title_that_nearly_recurs():
    title = 'The 11" tablet with a very long name that goes on and on for a good while (2020)'
    check(f"<p>{title.replace('2020', '2021')}</p>«<meta content='{title}'>»", "title", "text", title, title)


def test_small_number():
    marked = '«<p>Serves 4</p>»<p>Bake for 4 minutes with 40 g</p><script>{"n":4«,"servings":4»}</script>'
    check(marked, "servings", "number", "4", "4 servings")


@pytest.mark.parametrize(
    "marked",
    [
        '«<p>E-mail: <a href="mailto:Sales@shop.example?subject=Hi">Write to us</a></p>»',
        "«<p>sales [at] shop [dot] example</p><p>&#115;ales&#64;shop.example</p>»",
        '«<span data-cfemail="0172606d64724172696e712f6479606c716d64">[email protected]</span>»',
        '<script>{«"email":"sales@shop.example",»"to":"presales@shop.example"}</script>',
        "<p>presales@shop.example and sales@shop.example.org</p>",
    ],
)
def test_email(marked):
    check(marked, "email", "email", "sales@shop.example", "sales@shop.example")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Tel.: +49 (0)30 / 123 456-78</p>»<p>Fax: 030 12345679</p>",
        '«<a href="tel:+493012345678">Anrufen</a>»',
        '<script>{«"telephone":"0049-30-12345678",»"gtin":"400303012345678"}</script>',
    ],
)
def test_phone(marked):
    check(marked, "phone", "phone", "030 12345678", "030 12345678", locale="de_DE")


@pytest.mark.parametrize(
    "marked",
    [
        '«<p>Website: <a href="http://www.acme.example/shop/?utm_source=x">Visit</a></p>»',
        '<script>{«"url":"https:\\/\\/acme.example\\/shop",»"a":1}</script>',
        '<a href="/out?«to=https%3A%2F%2Facme.example%2Fshop&»n=1">Go</a>',
        '<a href="https://acme.example/shopping">A</a><a href="https://notacme.example/shop">B</a>',
    ],
)
def test_url(marked):
    check(marked, "website", "url", "https://acme.example/shop", "acme.example/shop")


@pytest.mark.parametrize(
    "marked",
    [
        "«<p>Brand: BLACK &amp; DECKER</p>»",
        '<a href="/brands/«black-decker/»">More</a>',
        '<script>{«"brand":{"@type":"Brand","name":"Black \\u0026 Decker"},»"color":"Black"}</script>',
        '<script>{"specs":[«{"name":"Maker","value":"Black+Decker"},»{"name":"Volts","value":"18"}]}</script>',
        "<h1>«Black &amp; Decker »drill</h1>",
    ],
)
def test_text(marked):
    check(marked, "brand", "text", "Black & Decker", "Black &amp; Decker")


def test_one_word_text_leaves_code_alone():
    marked = (
        '<style>a{color:black}</style><p class="text-black">Blackboard</p>'
        '<script>{«"colour":"black",»"ink":"black"}</script>'
    )
    check(marked, "colour", "text", "Black", "Black")
