"""Equations as one line of text, such as `x=(a+b)/2`, from Office Math and from MathML."""

import re
from typing import Any

_OFFICE_FORMS = {
    "f": "{num}/{den}",
    "sSup": "{e}^{sup}",
    "sSub": "{e}_{sub}",
    "sSubSup": "{e}_{sub}^{sup}",
    "sPre": "_{sub}^{sup} {e}",
    "limLow": "{e}_{lim}",
    "limUpp": "{e}^{lim}",
    "func": "{fName} {e}",
}
_MATHML_FORMS = {
    "mfrac": "{}/{}",
    "mroot": "{}^(1/{})",
    **dict.fromkeys(("msup", "mover"), "{}^{}"),
    **dict.fromkeys(("msub", "munder"), "{}_{}"),
    **dict.fromkeys(("msubsup", "munderover"), "{}_{}^{}"),
}


def local_name(element: Any) -> str:
    """The tag without its namespace or prefix. Empty for a comment."""
    return element.tag.rpartition("}")[2].rpartition(":")[2] if isinstance(element.tag, str) else ""


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.]*|[^\W\d]+|.|\([^()]*\)", text) else f"({text})"


def from_office(element: Any) -> str:
    name = local_name(element)
    if name == "t":
        return str(element.text or "")
    if name.endswith("Pr") or name == "del":
        return ""
    children = [(local_name(each), from_office(each)) for each in element if not local_name(each).endswith("Pr")]
    texts, parts = [text for _, text in children], {child: _grouped(text) for child, text in children}

    def sign(setting: str, default: str) -> str:
        found = element.find(f"{{*}}{name}Pr/{{*}}{setting}")
        return default if found is None else "".join(found.attrib.values())

    if form := _OFFICE_FORMS.get(name):
        return re.sub(r"\{(\w+)\}", lambda slot: parts.get(slot[1], ""), form)
    if name == "rad":
        return f"{parts.get('e', '')}^(1/{parts['deg']})" if parts.get("deg") else f"√{parts.get('e', '')}"
    if name == "d":
        return sign("begChr", "(") + sign("sepChr", "|").join(texts) + sign("endChr", ")")
    if name == "nary":
        bounds = "".join(mark + parts[part] for mark, part in (("_", "sub"), ("^", "sup")) if parts.get(part))
        return f"{sign('chr', '∫')}{bounds} {parts.get('e', '')}"
    if name in ("acc", "bar"):
        return "".join(texts) + sign("chr", "\u0302" if name == "acc" else "\u0305")
    return {"m": "; ", "eqArr": "; ", "oMathPara": "; ", "mr": ", "}.get(name, "").join(texts)


def from_mathml(element: Any) -> str:
    name = local_name(element)
    if name.startswith("annotation") or not name:
        return ""
    texts = [from_mathml(each) for each in element if local_name(each)]
    if not texts:
        return str(element.text or "").strip() or str(element.get("alttext", ""))
    form = _MATHML_FORMS.get(name, "")
    if form.count("{}") == len(texts):
        return form.format(*map(_grouped, texts)) + " " * (len(texts) == 3)
    if name == "msqrt":
        return "√" + _grouped("".join(texts))
    if name == "mfenced":
        return f"{element.get('open', '(')}{','.join(texts)}{element.get('close', ')')}"
    return {"mtable": "; ", "mtr": ", "}.get(name, "").join(texts)
