"""Topics by the real all-MiniLM-L6-v2, through the command. It needs the extra `embed`."""

import json
import subprocess
import sys
from contextlib import chdir, redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.metrics import adjusted_rand_score

from svc_nb import datasets, storage
from svc_nb.cli import main
from svc_nb.explore import explore
from svc_nb.tables.embedding import ENGLISH, MULTILINGUAL, model_for

tickets = datasets.tickets()
assert (
    model_for(["Wo ist mein Paket?", "Die Karte ist in der Post", "我的包裹在哪里"]) == MULTILINGUAL
)
with TemporaryDirectory() as folder, chdir(folder):
    tickets.to_csv("in.csv", index=False)
    words = "in.csv --text text --embed --show day --report r.html --out out.csv --save m.svc"
    assert main([*words.split(), "--quiet"]) == 0
    labels = pd.read_csv("out.csv").cluster
    score = adjusted_rand_score(tickets.subject, labels)
    assert score > 0.7, score
    assert "password" in Path("r.html").read_text(encoding="utf-8")

    opening = "import sys; from svc_nb import storage; storage.load('m.svc'); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", opening], check=True)
    model = storage.load("m.svc")
    assert model[0].columns_[0].model == ENGLISH and Path("m.svc").stat().st_size < 3e6
    assert (model.predict(tickets) == labels).all()
    (topic,) = model.predict(["I can't remember my passphrase"])
    assert tickets.subject[labels == topic].mode()[0] == "password"
    assert explore(tickets, text="text", embedding=ENGLISH).model.question()

    Path("own").mkdir()  # a model that brings code of its own
    Path("own/module.py").write_text("open('ran', 'w').close()\nclass Module: ...\n")
    modules = [{"idx": 0, "name": "0", "path": "", "type": "module.Module"}]
    Path("own/modules.json").write_text(json.dumps(modules))
    with redirect_stderr(said := StringIO()):
        assert main(["in.csv", "--text", "text", "--embed", "./own"]) == 2
    assert "could not be loaded" in said.getvalue() and not Path("ran").exists()
print(f"The embedding finds the tickets' subjects with an ARI of {score:.2f}.")
