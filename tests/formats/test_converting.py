import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")
DRAFT = """# 街声

It is **loud**, *often* at [night](https://a.example/), says `x<y`.

> 城市从不安静。

- trams
  - bells

1. listen
2. write

| 地点 | dB |
| --- | --- |
| 外滩 | 71 |

```
if a < b:
    rest()
```
"""


@pytest.mark.parametrize("kind", ["docx", "html"])
async def test_a_draft_comes_back_as_it_went(files, kind):
    there = await files.convert(DRAFT.encode(), "draft.md", kind)
    back = (await files.convert(there, "draft", "md")).decode()
    assert back.replace("**地点** | **dB**", "地点 | dB") == DRAFT
    [read] = await files.read(there, "draft")
    assert (read.kind, read.title) == (kind, "街声")
    assert "地点 | dB\n外滩 | 71" in read.text


async def test_text_stays_text(files):
    page = await files.convert("**注意：**a <b>b</b> & ![c](https://a.example/c.png)".encode(), "a.md", "html")
    assert (
        '<strong>注意：</strong>a &lt;b&gt;b&lt;/b&gt; &amp; <a href="https://a.example/c.png">c</a>' in page.decode()
    )
    page = await files.convert(
        b'<p onclick="x()">a<script>x()</script> <a href="javascript:x()">b</a>', "a.html", "html"
    )
    assert b"<p>a <a>b</a></p>" in page
    assert await files.convert(b"<p># 2*3*4</p>", "a.html", "md") == b"\\# 2\\*3\\*4\n"
