"""Write version_2/, with the package of commit 2ee7dd8. Never run it again."""

import json
from pathlib import Path

import numpy as np
from sklearn.pipeline import make_pipeline

from svc_nb import storage
from svc_nb.cluster import SVC
from svc_nb.datasets import load_iris
from svc_nb.prepare import Prepare

iris = load_iris(as_frame=True)
table = iris.data.assign(
    site=np.array(["b", "a", "a", "c"])[np.arange(150) % 4],
    day=np.array(["2024-01-05", "2024-03-01", "2024-07-20"])[iris.target],
    tall=iris.data.iloc[:, 0] > 6,
)
model = make_pipeline(Prepare(log="auto"), SVC()).fit(table)
model.steps[-1] = ("svc", model[-1].cut(5))
Path("version_2").mkdir()
storage.save(model, "version_2/cut.svc")
rows = table[::7]
answers = {"rows": rows.to_dict("list"), "predict": model.predict(rows).tolist()}
Path("version_2/cut.json").write_text(json.dumps(answers))
