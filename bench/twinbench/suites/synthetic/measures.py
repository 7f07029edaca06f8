"""Generators of values that have a size: numbers, money, durations, dates and times of day."""

from datetime import date, time
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from twinbench.errors import InputError
from twinbench.suites.synthetic.drawing import Draw, Generator, Value
from twinbench.suites.synthetic.locales import Locale

NameList = Annotated[list[str], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)]
Amount = Annotated[Decimal, Field(gt=-(10**15), lt=10**15, decimal_places=8)]

_SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€", "JPY": "¥"}
_SIXTY_OF = {"seconds": "minutes", "minutes": "hours"}


class _Ranged(Generator):
    """Drawn from `min` to `max`. With `above`, `below` or `times`, those bound the gap or the factor."""

    min: Amount
    max: Amount
    step: Amount = Field(default=Decimal(1), gt=0)
    above: NameList = Field(default=[])
    below: NameList = Field(default=[])
    times: NameList = Field(default=[])
    format: str | None = None

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min > self.max:
            raise ValueError("min is greater than max")
        if sum(map(bool, (self.above, self.below, self.times))) > 1:
            raise ValueError("give only one of above, below and times")
        return self

    def uses(self) -> list[str]:
        return self.above + self.below + self.times

    def fixed_by(self) -> list[str]:
        return self.uses() if self.min == self.max else []

    def amount(self, draw: Draw) -> Decimal:
        if self.times:
            scaled = self.min + (self.max - self.min) * draw.below(1001) / 1000
            for name in self.times:
                scaled *= _amount_of(draw, name)
            return round(scaled / self.step) * self.step
        drawn = self.min + self.step * draw.below(int((self.max - self.min) // self.step) + 1)
        base = sum(_amount_of(draw, name) for name in self.above or self.below)
        return base - drawn if self.below else base + drawn


def _amount_of(draw: Draw, name: str) -> Decimal:
    value = draw.value(name)
    if isinstance(value, list) or value._amount is None:
        raise InputError(f"{name!r} is not one number, sum of money, duration, date or time")
    return value._amount


def _local(amount: Decimal, pattern: str, locale: Locale) -> str:
    return format(amount, pattern).translate({44: locale.separators[0], 46: locale.separators[1]})


def _bare_numbers(amount: Decimal, locale: Locale) -> tuple[str, ...]:
    shortest = amount.normalize()
    return f"{shortest:f}", _local(shortest, "f", locale), _local(shortest, ",f", locale)


class Number(_Ranged):
    unit: str = ""
    grouped: bool = True

    def make(self, draw: Draw) -> Value:
        amount, locale = self.amount(draw), draw.locale
        number = _local(amount, ",f" if self.grouped else "f", locale)
        space = "" if self.unit == "%" and locale.separators == ",." else locale.space
        text = f"{number}{space}{self.unit}".strip()
        return Value.of(
            {"text": text, "number": number, "machine": f"{amount:f}"},
            format=self.format,
            traces=_bare_numbers(amount, locale),
            kind="number",
            amount=amount,
        )


class Money(_Ranged):
    currency: str | None = Field(default=None, pattern="^[A-Z]{3}$")
    decimals: int | None = Field(default=None, ge=0, le=8)
    cents: int | None = Field(default=None, ge=0, le=99)

    def make(self, draw: Draw) -> Value:
        locale = draw.locale
        currency = self.currency or locale.currency
        decimals = (0 if currency == "JPY" else 2) if self.decimals is None else self.decimals
        amount = self.amount(draw)
        if self.cents is not None:
            amount = int(amount) + Decimal(self.cents) / 100
        amount = round(amount, decimals)
        number = _local(amount, ",f", locale)
        code = f"{number} {currency}"
        signed = _SYMBOLS[currency] + number if currency in _SYMBOLS else code
        symbol = "円" if currency == locale.currency == "JPY" else _SYMBOLS.get(currency)
        foreign_in_japan = locale.currency == "JPY" != currency
        text = (
            locale.money.format(number=number, symbol=symbol) if symbol and not foreign_in_japan else signed
        )
        return Value.of(
            {"text": text, "symbol": signed, "code": code, "number": number, "machine": f"{amount:f}"},
            {"currency": currency},
            format=self.format,
            traces=_bare_numbers(amount, locale),
            kind="money",
            amount=amount,
        )


class Duration(_Ranged):
    unit: Literal["seconds", "minutes", "hours", "days", "weeks", "months", "years"] = "minutes"

    def make(self, draw: Draw) -> Value:
        amount, locale = self.amount(draw), draw.locale
        if amount <= 0 or amount % 1:
            raise InputError(f"a duration is a whole number of its unit above 0, not {amount}")
        whole = int(amount)
        parts = [(whole, str(self.unit))]
        if self.unit in _SIXTY_OF:
            parts = [(whole // 60, _SIXTY_OF[self.unit]), (whole % 60, self.unit)]
        clock = {"clock": f"{whole // 60}:{whole % 60:02}"} if len(parts) > 1 else {}
        parts = [part for part in parts if part[0]]
        period = "PT" if self.unit in ("seconds", "minutes", "hours") else "P"
        spellings = {
            "long": locale.space.join(_counted(*part, locale) for part in parts),
            "short": locale.space.join(_counted(*part, locale, short=True) for part in parts),
            "flat": _counted(whole, self.unit, locale),
            "machine": period + "".join(f"{count}{unit[0].upper()}" for count, unit in parts),
            **clock,
            "number": str(whole),
        }
        return Value.of(spellings, format=self.format, kind=self.unit, amount=amount)


def _counted(count: int, unit: str, locale: Locale, *, short: bool = False) -> str:
    one, several, abbreviation = locale.units[unit]
    return f"{count}{locale.space}{(short and abbreviation) or (one if count == 1 else several)}"


def _day_number(bound: object) -> object:
    if isinstance(bound, str) and not bound.lstrip("-").isdigit():
        try:
            return date.fromisoformat(bound).toordinal()
        except ValueError:
            raise ValueError("expected a date as YYYY-MM-DD, or a number of days") from None
    return bound


class Date(_Ranged):
    min: Annotated[Amount, BeforeValidator(_day_number)]
    max: Annotated[Amount, BeforeValidator(_day_number)]

    def make(self, draw: Draw) -> Value:
        amount, locale = self.amount(draw), draw.locale
        if not date(1000, 1, 1).toordinal() <= amount <= date.max.toordinal():
            raise InputError("give min and max as YYYY-MM-DD, or as days above or below another date")
        day = date.fromordinal(int(amount))
        month, weekday = locale.months[day.month - 1], locale.weekdays[day.weekday()]
        words = {"month": month, "mon": locale.short_months[day.month - 1], "weekday": weekday}
        words_and_numbers = {**words, "y": day.year, "m": day.month, "d": day.day}
        spellings = {name: pattern.format_map(words_and_numbers) for name, pattern in locale.dates.items()}
        year_month = locale.year_month.format_map(words_and_numbers)
        return Value.of(
            {**spellings, "machine": day.isoformat()},
            {
                "year": str(day.year),
                "month": month,
                "day": str(day.day),
                "weekday": weekday,
                "year_month": year_month,
            },
            format=self.format,
            kind="date",
            amount=amount,
        )


def _minute_of_day(bound: object) -> object:
    if isinstance(bound, str) and ":" in bound:
        moment = time.fromisoformat(bound.zfill(5))
        return moment.hour * 60 + moment.minute
    return bound


class Time(_Ranged):
    min: Annotated[Amount, BeforeValidator(_minute_of_day)]
    max: Annotated[Amount, BeforeValidator(_minute_of_day)]
    step: Amount = Field(default=Decimal(5), gt=0)

    def make(self, draw: Draw) -> Value:
        amount = self.amount(draw)
        hour, minute = divmod(int(amount) % (24 * 60), 60)
        text = draw.locale.clock.format(
            h=hour, m=minute, h12=hour % 12 or 12, half="AM" if hour < 12 else "PM"
        )
        spellings = {"text": text, "machine": f"{hour:02}:{minute:02}"}
        return Value.of(spellings, format=self.format, kind="time", amount=amount)
