import pytest

from twinbench.values.mentions import find_mentions, find_values

# In each text, «» marks what must be found.
MENTIONS = [
    (
        "money",
        "$379.00",
        "en",
        "Now «$379», or «379.00 USD»; not $1,379, $3790, $379.99, €379, SKU-379 or 379px.",
    ),
    (
        "money",
        "$379.00",
        "en",
        '<meta content="«379.00»"> Qty 2 «$379» $493 «$379» 379% 202-379-0143, 379 kg',
    ),
    ("money", "$379.00", "en", "Sale-«$379» and $300-«$379» and Price -«$379»"),
    ("money", "1.299,00 €", "de", "İß ½ statt 1.499,00 € «1.299,– €» «EUR 1299» «1 299,00 €» 11.299,00 €"),
    ("money", "12,800円", "ja", "価格は«￥１２，８００»（税込）、«1万2800円»です。112,800円"),
    ("money", "Rs 635,000", "en", "Karachi, Nov 16\n«Rs 635,000»"),
    ("money", "150", "fr", "Qty 2 «150 €», Größe: 42 «150,00 €», mais pas 2 150 €"),
    ("money", "99", "zh_TW", "最低價«$99元»起"),
    ("money", "$85,000", "en", "Pays «$85k» a year, id 185000"),
    (
        "date",
        "March 18, 2021",
        "en",
        "On «18 March 2021» («2021-03-18T09:00:00Z»), not March 18, 2020 or March 8, 2021.",
    ),
    ("date", "March 18, 2021", "en", "https://x.example/«2021/03/18»/tides «3/18/21» 12021-03-18"),
    ("date", "3. April 2021", "de", "Stand: «03.04.2021», nicht 04.03.2021"),
    ("date", "2021年3月18日", "ja", "公開日«令和3年3月18日»更新2021年3月28日"),
    (
        "duration",
        "15 minutes",
        "en",
        "«15 min», «PT15M», 1 hr 15 min, 15 hours, March 15, 115 min, «fifteen minutes»",
    ),
    ("duration", "15分", "ja", "準備«１５分»、合計1時間15分、10時15分開始"),
    ("duration", "15 minutes", "en", "«15»"),
    ("number", "87", "en", "«87» reviews, 187, 8.7, 87.5, A87, 1987, 12:87"),
    (
        "person",
        "Ron Askwell",
        "en",
        "Byron Askwell, «RON\n ASKWELL»’s, «Askwell, Ron», /«ron-askwell»/, Ron Askwells",
    ),
    ("person", "Dr. Jürgen Weiß", "de", "«Juergen Weiss», «Jürgen Weiß», «Ju\u0308rgen Weiß»"),
    ("person", "山田 花子", "ja", "文は«山田花子»さん"),
    ("text", "Salt & Pine", "en", "«Salt and Pine», «salt & pine», Salt & Pineapple, «Salt &amp; Pine»"),
    ("text", "C++", "en", "«C++» and C"),
    ("email", "help@fernwick.example", "en", "mailto:«HELP@fernwick.example», selfhelp@fernwick.example"),
    (
        "phone",
        "(202) 555-0143",
        "en",
        "tel:«+12025550143», «202.555.0143» 9-5, 202-555-0178 «202-555-0143», 20255501431",
    ),
    ("phone", "030 23125 123", "de", "Tel. «+49 30 23125123», Fax 030 23125 124"),
    (
        "url",
        "https://x.example/a",
        "en",
        '<a href="«https://X.example/a/»">«x.example/a». https://x.example/ab',
    ),
    ("money", "350", "en", "R$ 350 mil, or «R$ 350» today"),
    (
        "enum",
        "https://schema.org/InStock",
        "en",
        "«In stock», not in stock, back in stock, available colours",
    ),
    ("enum", "SemiDetached", "en", "A «semi-detached» house"),
    ("boolean", "false", "en", "No fees apply\nPets | «No»\nParking: Yes"),
    ("money", "Competitive", "en", "A «competitive» salary"),
]
LOOK_ALIKES = [
    ("money", "Was «$493.00», now «379 €» or «12.50» for 3 items in 2021. Top 10, all 5, try 2."),
    ("date", "«March 18, 2021» to «2022-10-23», version 1.2.3, 99/99/2021, 1.2.10.4"),
    ("duration", "Prep «15 min», cook «1 hr 15 min», serves 4, at 7:30 pm, in the 1990s"),
    ("number", "«4.5/5» from «1,204» reviews, one of model A7"),
    ("email", "«a@b.example» or «c.d@e.example»."),
    ("phone", "«(202) 555-0143» on 2021-03-18 for $1,299,000.00, ISBN 978-3-16-148410-0"),
    ("url", "See «https://x.example/a» or «www.y.example», e.g. and/or a@b.example"),
    ("person", "By «Ilka Vornholt» and «Teodor van Maskell»."),
]


def check(marked, find):
    text = marked.replace("«", "").replace("»", "")
    for mention in reversed(find(text)):
        assert text[mention.start : mention.end] == mention.text
        text = f"{text[: mention.start]}«{mention.text}»{text[mention.end :]}"
    assert text == marked


@pytest.mark.parametrize(("type", "value", "locale", "marked"), MENTIONS)
def test_mentions(type, value, locale, marked):
    check(marked, lambda text: find_mentions(text, value, type=type, locale=locale))


@pytest.mark.parametrize(("type", "marked"), LOOK_ALIKES)
def test_look_alikes(type, marked):
    check(marked, lambda text: find_values(text, type=type))
