"""A web page and a notebook, such as an agent might deliver."""

import json
from base64 import b64encode

from support.word import png

PICTURE = b64encode(png((160, 60), "navy").getvalue()).decode()
PAGE = f"""<!DOCTYPE html>
<html><head><title>Budget</title>
<link rel="stylesheet" href="site.css">
<style>
  body {{ background: #111; color: #eee }}
  thead th {{ background: #1f3864; color: white }}
  td:last-child {{ text-align: right }}
  .bad {{ color: #c00000; font-weight: 700 }}
</style>
<script>document.write("<p>Injected</p>")</script>
</head><body>
<h1>R&amp;D budget 📉</h1>
<p>Capex is <span class="bad">4,841.5</span>
   after <a href="notes.html?a=1&amp;b=2">the correction</a>.<br>收入增长
<ol start="3"><li>Fit-out<li><p>Rent<ul><li>Yard</ul></ol>
<table><caption>Costs</caption>
<thead><tr><th colspan=2>Item<th>2026
<tbody><tr><td rowspan=2>Site<td>装修<td>420
<tr><td><td>360
</table>
<pre>
a  = 1

b &lt; 2</pre>
<p hidden>Draft remark</p>
<img src="logo.png" alt="Logo"> <img src="data:image/png;base64,{PICTURE}">
<canvas id="sales"></canvas>
</body></html>
"""


def _code(count, source, *outputs):
    return {"cell_type": "code", "execution_count": count, "outputs": outputs, "source": source}


def _result(**data):
    forms = {name.replace("_", "/"): value for name, value in data.items()}
    return {"data": forms, "output_type": "display_data"}


NOTEBOOK = json.dumps(
    {
        "cells": [
            {"cell_type": "markdown", "source": ["# 收入 📉\n", "It is **net** of tax."]},
            _code(
                1,
                ["import math\n", "\n", 'print("total", 4841.5)  # as quoted'],
                {"output_type": "stream", "text": ["total 4841.5\n"]},
                _result(image_png=PICTURE, text_plain=["<Figure 1>"]),
                _result(text_html=["<table><tr><th>Year</th>\n", "<td>2026</td></tr></table>"]),
                _result(application_javascript="run()", text_plain="Widget"),
            ),
            _code(
                None,
                "1 / 0",
                {
                    "ename": "ZeroDivisionError",
                    "output_type": "error",
                    "traceback": ["\x1b[31mdivision by zero\x1b[0m"],
                },
            ),
        ],
        "nbformat": 4,
    },
    indent=1,
)
