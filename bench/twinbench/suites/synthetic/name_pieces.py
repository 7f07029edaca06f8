"""The pieces that invented names are made of. Changing a list changes every suite's pages."""

from dataclasses import dataclass

Pieces = list[tuple[str, str]]
"""Each as written, and in ASCII for addresses."""

_ASCII = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "_": "-"})


def _pieces(text: str) -> Pieces:
    """Read `word` or `word:ascii`. An underscore is a space."""
    split = (word.partition(":") for word in text.split())
    return [(word.replace("_", " "), plain or word.lower().translate(_ASCII)) for word, _, plain in split]


@dataclass(frozen=True)
class NamePieces:
    given: Pieces
    surname: tuple[Pieces, ...]
    brand: tuple[Pieces, ...]
    town: tuple[Pieces, ...]
    street: tuple[Pieces, ...]
    surname_first: bool = False


_BRAND = (
    _pieces(
        """Al Ar Bel Bri Cal Cor Del Dor El Fen Gal Hal Is Jor Kel Lum Mar Nor Ol Or Pel Quil Ren Sol Tal Tor
        Ul Val Ver Wen Yar Zel"""
    ),
    _pieces("ba da di do ka ki la li lo ma mi na ni ra ri ro ta ti va ve"),
    _pieces("dex fin la lis lo mar mont na nor ra ris ro ryn son ta tis van via wick x"),
)

ENGLISH = NamePieces(
    given=_pieces(
        """Aaron Adele Aisha Alma Amir Anders Anika Beatrix Bruno Callum Carmen Celia Clara Damian Dara Delia
        Desmond Edith Elias Elena Emeka Esther Farah Felix Freya Gideon Greta Hana Hugo Idris Imogen Ines
        Ivan Jasper Joanna Jonah Kamal Keira Lena Leon Lucia Malik Marta Milo Miriam Nadia Nolan Noor Odette
        Omar Owen Petra Priya Rafael Renata Rohan Ruth Selma Silas Tamsin Theo Tobias Vera Wendell Yara
        Yusuf"""
    ),
    surname=(
        _pieces(
            """Aber Aller Ander Bally Bern Brack Brant Cald Carn Crest Dray Dun Eller Farr Fenn Garr Gled Hadd
            Harl Holl Ingle Jess Kend Kett Lath Lind Mall Merr Nash Orm Pell Quen Rask Redd Sall Skel Tarr
            Thack Ull Varn Wend Whit Yard"""
        ),
        _pieces(
            """aby ander ard combe croft den ery ett holm ick idge ings insky ison land low more ner ock ova
            shaw stead vane wick win worth"""
        ),
    ),
    brand=_BRAND,
    town=(
        _pieces(
            """Alder Amber Aspen Barrow Birch Bracken Cinder Copper Crane Elder Ember Fallow Finch Gorse
            Harrow Hazel Heron Kestrel Larch Linden Marl Otter Pebble Quill Raven Rowan Sedge Sorrel Tansy
            Thistle Wren Yarrow"""
        ),
        _pieces("bourne bridge bury cliff dale ford gate haven hurst mere mouth port stow ton vale wick"),
    ),
    street=(
        _pieces(
            """Abbey Beacon Canal Cedar Chandler Cooper Foundry Garnet Granary Harbor Juniper Lantern Maple
            Meadow Mercer Orchard Quarry Saddler Tanner Vine Weaver Willow"""
        ),
        _pieces("_Avenue _Drive _Lane _Road _Street _Terrace _Way"),
    ),
)

GERMAN = NamePieces(
    given=_pieces(
        """Anja Annika Bastian Benedikt Birgit Carla Cem Dagmar Dirk Elif Emil Fabian Frauke Gesa Hannes Heike
        Henrik Ilka Jana Jannik Jörg Katrin Konrad Lars Leonie Lorenz Maike Malte Marlene Matthias Miriam Nele
        Niklas Ole Paula Rainer Ronja Silke Sören Svenja Thea Tilman Ulrike Uwe Valentin Wiebke"""
    ),
    surname=(
        _pieces(
            """Achter Aller Bracken Dannen Dorn Eichen Ellen Falken Fehren Gerken Grönen Hallen Hessel Imken
            Kalten Kessel Kranen Lehm Linden Mölken Nessel Oster Quellen Rauten Röhren Sassen Schlehen Tannen
            Uhlen Vehlen Wacker Weiden Zeller"""
        ),
        _pieces(
            "bach bauer brink brock eder hardt hofer horst huber kamp kötter lohe meier rath reiter stedt"
        ),
    ),
    brand=_BRAND,
    town=(
        _pieces(
            """Ahorn Amsel Birken Dachs Distel Ebers Erlen Eschen Finken Ginster Hasel Holler Iltis Kiebitz
            Lerchen Marder Mispel Otter Reiher Rohr Schilf Sperber Ulmen Wachtel"""
        ),
        _pieces("au brück burg feld furt hagen hausen heim ingen kirchen rode stadt tal weiler"),
    ),
    street=(
        _pieces(
            """Ahorn Brunnen Buchen Färber Garten Gerber Hafen Kastanien Kloster Küfer Mühlen Seiler Speicher
            Ufer Weber Wiesen Ziegel"""
        ),
        _pieces("allee damm gasse platz ring straße weg"),
    ),
)

_PLACES = _pieces(
    """青:ao 朝:asa 稲:ina 梅:ume 桐:kiri 楠:kusu 桜:sakura 笹:sasa 汐:shio 白:shira 鈴:suzu 月:tsuki
    鶴:tsuru 虹:niji 萩:hagi 花:hana 榛:hari 藤:fuji 星:hoshi 柚:yuzu 若:waka 鷺:sagi"""
)

JAPANESE = NamePieces(
    given=_pieces(
        """葵:aoi 彩乃:ayano 恵理:eri 大輔:daisuke 遥:haruka 陽菜:hina 浩司:koji 香織:kaori 和也:kazuya
        健太:kenta 真紀:maki 誠:makoto 美咲:misaki 直樹:naoki 奈緒:nao 里奈:rina 亮介:ryosuke 沙織:saori
        聡:satoshi 翔太:shota 修平:shuhei 拓海:takumi 達也:tatsuya 千尋:chihiro 智子:tomoko 悠人:yuto
        由佳:yuka 結衣:yui 雄一:yuichi 瑞穂:mizuho"""
    ),
    surname=(
        _pieces(
            """秋:aki 浅:asa 有:ari 磯:iso 岩:iwa 植:ue 荻:ogi 笠:kasa 梶:kaji 柏:kashi 菊:kiku 栗:kuri
            桑:kuwa 篠:shino 柴:shiba 杉:sugi 瀬:se 滝:taki 竹:take 玉:tama 塚:tsuka 寺:tera 富:tomi 浜:hama
            樋:hi 深:fuka 堀:hori 牧:maki 室:muro 矢:ya"""
        ),
        _pieces(
            """井:i 浦:ura 江:e 尾:o 岡:oka 倉:kura 坂:saka 里:sato 永:naga 沼:numa 野:no 宮:miya 村:mura
            本:moto 森:mori 脇:waki"""
        ),
    ),
    brand=(
        _pieces(
            """アオ:ao アサ:asa イロ:iro カザ:kaza キラ:kira コト:koto サワ:sawa シオ:shio ソラ:sora
            ツキ:tsuki トワ:towa ナギ:nagi ハル:haru ヒノ:hino ホシ:hoshi ミナ:mina モリ:mori ユメ:yume"""
        ),
        _pieces("カ:ka セ:se ト:to ナ:na ネ:ne ノ:no ミ:mi ラ:ra リ:ri ワ:wa"),
        _pieces("リス:ris テック:tec ックス:x リア:ria ルテ:rute ビオ:vio モア:moa ヤ:ya ン:n ス:s"),
    ),
    town=(
        _PLACES,
        _pieces("浦:ura 丘:oka 里:sato 瀬:se 波:nami 野:no 浜:hama 見:mi 宮:miya 森:mori"),
        _pieces("市:-shi"),
    ),
    street=(_PLACES, _pieces("町:machi 台:dai 坂:zaka 本町:honcho 新町:shinmachi 通:dori")),
    surname_first=True,
)
