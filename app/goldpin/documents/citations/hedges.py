"""Words that show a place or a value to be absent, expected or worked out, rather than seen."""

import re

_REACH = 160
_SENTENCE_END = re.compile(r"[;\n。|]|[.!?](?= [A-Z])")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|[,:] |，|\b(?:but|whereas|however)\b|但")


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{english})\b|{chinese}", re.IGNORECASE | re.ASCII)


_DENIAL = _words(
    r"no|not|never|none|neither|nor|without|lack\w{0,3}|miss(?:ing|es)|absen\w{1,2}|omi\w{1,6}"
    r"|cannot|\w{2,6}n['’]t|fail(?:s|ed)? to|instead|rather than|remov\w{1,3}|delet\w{1,3}"
    r"|dropped|renamed|nonexistent",
    "[没沒无無未缺]|不(?!一致|符|同)|删除|遗漏|而非|并非",
)
_WISH = _words(
    r"should|must|ought|would|could|if|unless|when|whether|suppos\w{1,3}|assum(?:e|ing)|expect\w{0,5}"
    r"|requir\w{1,6}|need(?:s|ed)?|ask(?:s|ed)?|correct (?:value|answer|figure)|e\.g|such as"
    r"|set(?:ting)?|chang(?:e|ing)|previously|formerly|originally|before|claim(?:s|ed)?",
    "(?<![对對相供响])[应應]|[须須需若]|要求|[预預]期|期望|如果|假如"
    "|正[确確]值|原[为為本先来]|[声聲][称稱]",
)
_DERIVED = _words(
    r"differen\w{1,3}|changes?|sum|average|mean|gap|variance|ratio|share|growth|increase|decrease"
    r"|error|minus|plus|times|less|over|than|between|above|below|beside|next to|under|against"
    r"|from|versus|vs|label|header|heading|comment|note|format",
    "之[和差比]|差[额額异異值]|相[比差加减]|[加减減乘除][以上去]|[上下左右][方侧側]|平均|增[长長]",
)
_SUPPOSED = _words(
    r"if|when|^ ?with|assuming|scenario|correct|true|rubric|criterion"
    r"|re-?(?:comput|calculat)\w{1,5}",
    "如果|假如|若|按|重算|重新[计計]算|正[确確]的|[标標][准準]答案|[评評]分",
)
_ELSEWHERE = _words(
    r"inputs?|sources?|references?|originals?|attach\w{2,5}|provided|brief|prompt|handbook|manual"
    r"|guide\w{0,5}|standard|regulation|act|code|form|template|earlier|previous|prior",
    "[输輸]入|[来來]源|原始|附件|[参參]考|手[册冊]|[准準][则則]|上一|之前",
)
_TAKEN_BACK = re.compile(
    r"[ ,(]{0,3}(?:(?:is|are|was|were|would be) (?:missing|absent|not|never|nowhere|expected"
    r"|required|needed|omitted)|(?:does|do|did)(?: not|n['’]t) (?:appear|exist|occur)|not found"
    r"|missing|absent|(?:expected|required)(?! ?[:=]? ?[-$0-9])|should"
    "|缺失|不存在|未[出找见]|才[对是])",
    re.IGNORECASE,
)


def sentence_around(text: str, start: int, end: int) -> str:
    return f"{_before(text, start, _SENTENCE_END)} {_after(text, end, _SENTENCE_END)}"


def clause_before(text: str, start: int) -> str:
    """A lead-in such as "Expected:" belongs to the clause."""
    lead = text[max(0, start - _REACH) : start].rstrip(": ")
    return _before(lead, len(lead), _CLAUSE_END)


def clause_after(text: str, end: int) -> str:
    """As far as the first denial or wish."""
    clause = _after(text, end, _CLAUSE_END)
    turns = [found.start() for words in (_DENIAL, _WISH) if (found := words.search(clause))]
    return clause[: min(turns, default=None)]


def denies_or_wishes(words: str) -> bool:
    return bool(_DENIAL.search(words) or _WISH.search(words))


def derives(words: str) -> bool:
    """Whether a value beside these words may be worked out from the place, and not be in it."""
    return bool(_DERIVED.search(words))


def is_supposed(text: str, start: int) -> bool:
    """Whether the sentence so far speaks of what would be, or of the writer's own result."""
    return bool(_SUPPOSED.search(_before(text, start, _SENTENCE_END)))


def points_elsewhere(words: str) -> bool:
    """Whether these words speak of something other than the submitted files."""
    return bool(_ELSEWHERE.search(words))


def is_taken_back(text: str, end: int) -> bool:
    return bool(_TAKEN_BACK.match(text, end))


def _before(text: str, start: int, boundary: re.Pattern[str]) -> str:
    return boundary.split(text[max(0, start - _REACH) : start])[-1]


def _after(text: str, end: int, boundary: re.Pattern[str]) -> str:
    return boundary.split(text[end : end + _REACH], maxsplit=1)[0]
