"""The shapes of the time stamps and names that start a message, in any language.

The repeats in these patterns are bounded, so that a very long line can't make them slow.
"""

import re

# Phones scatter these invisible direction marks through names, numbers and time stamps.
INVISIBLE_MARK = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
SPACE = r"[^\S\n]"

_WORDS = r"[^\d\n\[\]]"  # What locales put around the numbers: ", ", " klo ", " p. m.", "오후".
_PREFIX = rf"(?: [^\d\sa-z>\[]{{1,3}} {SPACE}? )?"  # An era or a time of day: "R7/4/3", "午前8:01".

DATE = rf"""(?:
      {_PREFIX} \d{{1,4}} (?: [-./年月년월] {SPACE}? \d{{1,4}} ){{2}}  # 3/4/25, 2025. 4. 3
    | \d\d? {_WORDS}{{1,14}} \d{{4}}                                 # 3 avr. 2025
    | \d{{4}} {_WORDS}{{1,14}} \d\d?                                 # 2025 api. 3
    | [^\d\s>\[]{{3,9}} {SPACE} \d\d? ,? {SPACE} \d{{4}}             # Apr 3, 2025
)"""
CLOCK = rf"\d\d? {SPACE}? [:.：h時时시] {SPACE}? \d\d (?: {_WORDS}{{1,5}} \d\d )?"
_MOMENT = rf"""(?:
      {DATE} {_WORDS}{{1,24}} {CLOCK}
    | {_PREFIX} {CLOCK} {_WORDS}{{1,24}} {DATE}
)"""

# The stamp that starts each message of an export.
STAMP = rf"""(?:
      {_MOMENT} [^\d\n\[\]:]{{0,20}}? {SPACE} [-–—] {SPACE}  # Android: 03/04/2025, 08:01 -
    | \[ {_WORDS}{{0,12}} {_MOMENT} {_WORDS}{{0,20}} \]      # iPhone: [03/04/2025, 08:01:09]
)"""
# The stamp of a message that was copied to the clipboard: [03/04, 08:01].
COPIED_STAMP = rf"""
    \[ (?= [^\]\n]{{0,30}} \d [-./] \d ) (?= [^\]\n]{{0,30}} {CLOCK} ) [^\]\n]{{8,40}} \]
"""

# A name ends at a colon, unless that colon is part of an emoji's :name:, a time or a link.
END_OF_NAME = r"[:：] (?= \s | $ | (?i:wordle) )"
_EMOJI = r"(?<!\d) : [\w+-]++ :"
_COLON_IN_NAME = rf"(?: {_EMOJI} | (?! {_EMOJI} | {END_OF_NAME} ) [:：] )"
NAME = rf"[^:：\n]*+ (?: {_COLON_IN_NAME} [^:：\n]*+ ){{0,8}}"

# Old iPhones wrote seconds but no brackets: "13.06.18 21.25.15: " or "13. 6. 2018. 21:25:15 ".
OLD_STAMP = rf"""
    \d{{1,4}} (?: [-./] {SPACE}? \d{{1,4}} ){{2}} {_WORDS}{{1,8}} \d\d? [:.] \d\d [:.] \d\d
    (?: {SPACE}? (?: [AP]M | [ap]m | [ap]\. {SPACE}? m\. | [a-zа-я]{{1,5}} \. (?=:) ) )?
    (?: : {SPACE} | (?!\t) {SPACE} (?= {NAME} {END_OF_NAME} ) )
"""

QUOTE_SIGN = rf"(?: > | &gt; ){{1,9}} {SPACE}"
_WORDLE_AHEAD = r"(?= .{0,300}? (?i:wordle) )"
# Someone else's message, pasted with its stamp and name at the start or in the middle of a line.
PASTED_MESSAGE = rf"""^ (?= [^:：\n]*+ [:：] ) (?:
      {SPACE}*+ (?: {STAMP} | {COPIED_STAMP} | {OLD_STAMP} ) {NAME} {END_OF_NAME}
    | {_WORDLE_AHEAD} .{{1,200}}? {STAMP} {NAME} {END_OF_NAME} {_WORDLE_AHEAD}
)"""


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE | re.MULTILINE)
