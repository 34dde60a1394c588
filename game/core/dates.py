"""Dates in the player's language and time zone, from seconds since 1970."""

import time

from game.core.message import say


def clock(seconds: float) -> str:
    return time.strftime("%H:%M", time.localtime(seconds))


def day_and_time(seconds: float) -> str:
    """ "3 Nov, 18:05"."""
    when = time.localtime(seconds)
    return say("{day} {month}, {time}", day=when.tm_mday, month=_short_month(when), time=clock(seconds))


def date(seconds: float) -> str:
    """ "3 November 2026"."""
    when = time.localtime(seconds)
    return say("{day} {month} {year}", day=when.tm_mday, month=_month(when), year=when.tm_year)


def weekday_and_date(seconds: float) -> str:
    weekdays = say("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday").split(",")
    return say("{weekday} {date}", weekday=weekdays[time.localtime(seconds).tm_wday], date=date(seconds))


def month_and_year(seconds: float, *, short: bool = False) -> str:
    when = time.localtime(seconds)
    return say("{month} {year}", month=_short_month(when) if short else _month(when), year=when.tm_year)


def _month(when: time.struct_time) -> str:
    # Translators: here and in the other lists of months and days, keep the commas and add no spaces.
    months = say("January,February,March,April,May,June,July,August,September,October,November,December")
    return months.split(",")[when.tm_mon - 1]


def _short_month(when: time.struct_time) -> str:
    return say("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")[when.tm_mon - 1]
