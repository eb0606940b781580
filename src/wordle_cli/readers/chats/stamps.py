"""The shapes of WhatsApp's time stamps, as verbose patterns. They are never read as dates.

Every repeat is bounded, so that a long line costs no more than a short one.
"""

SPACE = r"[^\S\n]"
_WORDS = r"[^\d\n\[\]]"  # What locales put around the numbers: ", ", " klo ", " p. m.", "오후".
_PREFIX = rf"(?: [^\d\sa-z>\[]{{1,3}} {SPACE}? )?"  # An era or a time of day: "R7/4/3", "午前8:01".

_DATE = rf"""(?:
      {_PREFIX} \d{{1,4}} (?: [-./年月년월] {SPACE}? \d{{1,4}} ){{2}}  # 3/4/25, 2025. 4. 3
    | \d\d? {_WORDS}{{1,14}} \d{{4}}                                 # 3 avr. 2025
    | \d{{4}} {_WORDS}{{1,14}} \d\d?                                 # 2025 api. 3
    | [^\d\s>\[]{{3,9}} {SPACE} \d\d? ,? {SPACE} \d{{4}}             # Apr 3, 2025
)"""
_CLOCK = rf"\d\d? {SPACE}? [:.：h時时시] {SPACE}? \d\d (?: {_WORDS}{{1,5}} \d\d )?"
_MOMENT = rf"""(?:
      {_DATE} {_WORDS}{{1,24}} {_CLOCK}
    | {_PREFIX} {_CLOCK} {_WORDS}{{1,24}} {_DATE}
)"""

# What starts each message of an export.
EXPORTED = rf"""(?:
      {_MOMENT} {_WORDS}{{0,20}}? {SPACE} [-–—] {SPACE}  # Android: 03/04/2025, 08:01 -
    | \[ {_WORDS}{{0,12}} {_MOMENT} {_WORDS}{{0,20}} \]  # iPhone: [03/04/2025, 08:01:09]
)"""

# What starts a message that is copied to the clipboard: [03/04, 08:01].
COPIED = rf"""
    \[ (?= [^\]\n]{{0,30}} \d [-./] \d ) (?= [^\]\n]{{0,30}} {_CLOCK} ) [^\]\n]{{8,40}} \]
"""
