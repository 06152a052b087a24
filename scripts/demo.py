"""Cluster Iris and Glass without their labels, then mark the result against them."""

from svc_nb.cluster import SVC
from svc_nb.datasets import load_glass, load_iris
from svc_nb.metrics import evaluate

for name, data in [("Iris", load_iris()), ("Glass", load_glass())]:
    model = SVC().fit(data.data)
    marks = evaluate(data.target_names[data.target], model.labels_, model.membership(data.data))
    print(f"== {name}: {len(data.data)} rows, {len(data.target_names)} true classes")
    print(model.sweep_.summary(), marks, "", sep="\n\n")
print("The kinds of glass overlap in these measurements; see the chapter 'Where it fails'.")
