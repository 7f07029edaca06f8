"""Which schema.org property a field asks for, for extractors that cannot read a description."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from twinbench.fields import Field, ValueType, path_of

# Each property, by type, with the other names that fields and page labels give it.
_PROPERTIES: dict[ValueType, dict[str, str]] = {
    "text": {
        "name": "title, headline, titel, überschrift, 商品名, 名称, タイトル, 見出し",
        "description": "summary, beschreibung, 概要, 説明",
        "publisher": "site name, publication, verlag, herausgeber, 出版社, 発行元",
        "articleSection": "section, ressort, rubrik",
        "category": "categories, kategorie, カテゴリ",
        "keywords": "tags, schlagwörter, タグ",
        "inLanguage": "language, sprache, 言語",
        "license": "licence, lizenz, ライセンス",
        "brand": "make, marke, ブランド",
        "manufacturer": "hersteller, メーカー",
        "model": "modell, 型番",
        "sku": "item number, artikelnummer, 商品コード, 品番",
        "mpn": "part number",
        "gtin": "gtin13, ean, upc, barcode",
        "isbn": "",
        "color": "colour, farbe, 色",
        "material": "素材",
        "availability": "stock status, verfügbarkeit, 在庫",
        "priceCurrency": "currency, währung, 通貨",
        "seller": "sold by, verkäufer, 販売元",
        "location": "venue, where, ort, veranstaltungsort, 会場, 場所",
        "jobLocation": "work location, arbeitsort, 勤務地",
        "address": "adresse, anschrift, 住所, 所在地",
        "streetAddress": "street, straße",
        "addressLocality": "city, town, stadt",
        "postalCode": "postcode, zip code, plz, 郵便番号",
        "addressCountry": "country, land",
        "hiringOrganization": "employer, company, hiring company, arbeitgeber, 会社名",
        "employmentType": "job type, anstellungsart, 雇用形態",
        "organizer": "organiser, organised by, organized by, veranstalter, 主催",
        "provider": "anbieter",
        "genre": "ジャンル",
        "recipeCuisine": "cuisine, küche",
        "openingHours": "öffnungszeiten, 営業時間",
        "softwareVersion": "version, バージョン",
        "operatingSystem": "betriebssystem",
        "flightNumber": "flugnummer, 便名",
        "orderNumber": "bestellnummer, 注文番号",
        "trackingNumber": "sendungsnummer, 追跡番号",
        "vehicleIdentificationNumber": "vin",
        "vatID": "vat number, ust-idnr",
    },
    "person": {
        "author": "authors, by, byline, writer, written by, reporter, von, autor, autorin, verfasser, "
        "著者, 筆者, 執筆者, 文",
        "editor": "edited by, redakteur, 編集者",
        "translator": "translated by, übersetzer, übersetzung, 訳者",
        "illustrator": "illustrated by",
        "director": "directed by, regie, regisseur, 監督",
        "performer": "headliner, 出演",
        "instructor": "teacher, taught by, dozent, 講師",
        "founder": "founded by, gründer, 創業者",
    },
    "money": {
        "price": "now, cost, fee, fare, sale price, asking price, ticket price, preis, kaufpreis, gebühr, "
        "価格, 値段, 料金",
        "baseSalary": "salary, pay, compensation, wage, hourly wage, gehalt, vergütung, "
        "給与, 時給, 月給, 年収",
        "shippingRate": "shipping cost, shipping fee, delivery fee, versandkosten, 送料",
        "totalPaymentDue": "amount due, total due, rechnungsbetrag, 請求金額",
    },
    "date": {
        "datePublished": "date, published, published at, publish date, publication date, pub date, posted, "
        "veröffentlicht, veröffentlichungsdatum, datum, 公開日, 掲載日, 投稿日",
        "dateModified": "modified, updated, updated at, updated date, last updated, last modified, "
        "aktualisiert, 更新日",
        "datePosted": "posting date",
        "releaseDate": "released, erscheinungsdatum, 発売日",
        "uploadDate": "uploaded",
        "startDate": "event date, starts, beginn, 開催日, 開始日",
        "endDate": "ends, ende, 終了日",
        "validThrough": "closing date, application deadline, bewerbungsfrist, 応募締切",
        "foundingDate": "founded, established, gegründet, 設立",
        "birthDate": "born, geburtsdatum, 生年月日",
        "departureTime": "departure date, departs, abflug, abfahrt, 出発日",
        "orderDate": "bestelldatum, 注文日",
        "paymentDueDate": "due date, fällig, 支払期限",
    },
    "duration": {
        "prepTime": "prep, preparation, preparation time, vorbereitung, vorbereitungszeit, arbeitszeit, "
        "準備時間, 下準備",
        "cookTime": "cook, cooking time, kochzeit, garzeit, 加熱時間",
        "totalTime": "total, gesamtzeit, 合計時間",
        "duration": "length, runtime, running time, dauer, laufzeit, 上映時間, 再生時間",
        "estimatedFlightDuration": "flight time, flight duration, flugzeit",
        "timeRequired": "reading time, lesezeit, 所要時間",
    },
    "number": {
        "ratingValue": "rating, rated, score, average rating, bewertung, 評価",
        "reviewCount": "reviews, number of reviews, bewertungen, レビュー数",
        "recipeYield": "servings, serves, yield, portionen, 人分",
        "calories": "kalorien, カロリー",
        "weight": "gewicht, 重量",
        "numberOfPages": "pages, page count, seiten, seitenzahl, ページ数",
        "numberOfRooms": "rooms, room count, zimmer, 客室数",
        "numberOfBedrooms": "bedrooms, beds, schlafzimmer",
        "numberOfBathroomsTotal": "bathrooms, baths, badezimmer",
        "floorSize": "floor area, living area, wohnfläche, 専有面積",
        "yearBuilt": "built, baujahr, 築年",
        "numberOfEmployees": "employees, employee count, mitarbeiter, 従業員数",
        "mileageFromOdometer": "mileage, odometer, kilometerstand, 走行距離",
        "maximumAttendeeCapacity": "max participants, teilnehmerzahl, 定員",
        "episodeNumber": "folge",
    },
    "email": {"email": "email address, e-mail, メール, メールアドレス"},
    "phone": {"telephone": "phone, phone number, telephone number, tel, call, telefon, 電話, 電話番号"},
    "url": {"url": "website, canonical url, webseite", "image": "image url, bild, 画像"},
}
_FILLER = frozenset("a an the of s is was its it this that on for in to der die das des am".split())  # noqa: SIM905
# Words that say whose value it is, or that it is the ordinary one: `product_price` is a price, and
# `shipping_price` is not.
_SUBJECTS = frozenset(
    "page article post blog news story product item recipe event job book film movie course listing "  # noqa: SIM905
    "hotel restaurant business company dealer seller episode home car contact app "
    "current main general first full".split()
)
# Words of a path that only group its fields, or that hold the value of their parent.
_GROUPS = frozenset({"offer", "offers", "pricing", "details", "data", "info", "identifiers", "aggregate"})
_HOLDERS = frozenset({"amount", "value", "name", "cents", "code", "status", "text"})
_OTHER_PARTIES = frozenset({"seller", "dealer", "contact"})
_IN_STOCK = ({"stock"}, {"available"}, {"stock", "availability"}, {"inventory"}, {"inventory", "stock"})
# Japanese has no spaces, but its particles, in hiragana, come between the words that matter.
_WORD = re.compile(r"[\u30a0-\u9fff]+|[^\W_\u3040-\u9fff]+")


@dataclass(frozen=True, slots=True)
class Property:
    name: str
    type: ValueType
    labels: tuple[str, ...]
    """What else it is called, in English, German and Japanese."""


def label_words(text: str) -> list[str]:
    """The words of a label or a field's name that carry meaning: `dateOfBirth` has date and birth."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return [word for word in _WORD.findall(spaced.lower()) if word not in _FILLER]


@cache
def _by_words() -> dict[frozenset[str], Property]:
    index: dict[frozenset[str], Property] = {}
    for value_type, properties in _PROPERTIES.items():
        for name, others in properties.items():
            known = Property(name, value_type, (name, *filter(None, others.split(", "))))
            index |= {frozenset(label_words(label)): known for label in known.labels}
    return index


@cache
def schema_property(field: Field) -> Property | None:
    """The property that a field's name, or else its description, stands for. Its type must fit."""
    if field.type == "enum" or len(path_of(field.name)) > 1:
        known = property_of(field)
        return known if known and field.type.replace("enum", "text") in (known.type, "text") else None
    # A bare `date` may be any date, so only its description can tell.
    wordings = [field.description] if field.name.lower() == "date" else [field.name, field.description]
    for wording in wordings:
        words = frozenset(label_words(wording))
        for core in (words, words - _SUBJECTS, words - _SUBJECTS - {"name"}):
            known = _by_words().get(core)
            if known and field.type in (known.type, "text"):
                return known
    return None


@cache
def property_of(field: Field) -> Property | None:
    """As `schema_property`, for any type and for paths: `offer.price` is a price, `shipping.price` is not."""
    words = [word for word in label_words(field.name) if word not in _GROUPS]
    bare = [word for word in words if word not in _HOLDERS]
    if set(bare) in _IN_STOCK and "code" not in words:
        bare = ["availability"]
    if not _OTHER_PARTIES.isdisjoint(bare) and bare != ["seller"]:
        return None
    wordings = [" ".join(bare), " ".join(words), field.description * (len(path_of(field.name)) == 1)]
    found = (schema_property(Field(wording.replace(".", " "), "text", "")) for wording in wordings if wording)
    return next(filter(None, found), None)
