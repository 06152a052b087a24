# Every target makes what it needs: a virtual environment in .venv, and the site's tools in .tools.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin
# conda's Quarto cannot run from a path with a space in it.
SITE_TOOLS ?= $(if $(word 2,$(CURDIR)),$(HOME)/.cache/svc_nb/conda,$(CURDIR)/.tools/conda)
WITH_TOOLS = micromamba run -p "$(SITE_TOOLS)"
NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'

.PHONY: demo lab test test-oldest test-embed lint export refresh docs preview test-site bench

demo: .venv/installed
	$(BIN)/python scripts/demo.py

lab: .venv/installed-lab
	$(BIN)/python -m jupyterlab nbs/index.ipynb $(OPTIONS)

test: lint
	$(BIN)/python scripts/in_step.py
	@# nbdev_test exits with 0 when it finds no notebook, so its last word is checked.
	$(BIN)/python scripts/scratch.py --n_workers 2 --timing 2>&1 | tee .venv/test.log
	@grep -qx 'Success.' .venv/test.log

test-oldest: .venv/installed
	$(BIN)/python -m venv --clear .venv/oldest
	.venv/oldest/bin/python -m pip install --quiet --no-compile $$(sed -n 's/>=/==/g; s/^requirements = //p' settings.ini)
	PYTHONPATH=. .venv/oldest/bin/python scripts/demo.py
	PYTHONPATH=. .venv/oldest/bin/python tests/every_path.py
	PYTHONPATH="$(CURDIR)" .venv/oldest/bin/python tests/snippets.py
	.venv/oldest/bin/python -m pip install --quiet --no-compile --upgrade $$(sed -n 's/>=[^ ]*//g; s/^requirements = //p' settings.ini)
	PYTHONPATH=. .venv/oldest/bin/python tests/every_path.py
	PYTHONPATH="$(CURDIR)" .venv/oldest/bin/python tests/snippets.py

test-embed: .venv/installed
	test -d .venv/embed || $(BIN)/python -m venv .venv/embed
	.venv/embed/bin/python -m pip install --quiet --no-compile torch==2.13.0 --editable ".[embed]"
	.venv/embed/bin/python tests/embedding.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# This catches exported code that leans on an import from an unexported cell.
	$(BIN)/ruff check --isolated --select F svc_nb
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy svc_nb benchmarks scripts

export: .venv/installed-dev
	$(BIN)/nbdev_clean
	@# nbdev leaves the module of a notebook that has gone.
	find svc_nb -name '[!_]*.py' -delete
	$(BIN)/nbdev_export

refresh: export
	$(BIN)/python scripts/refresh.py $(PAGES)
	$(BIN)/nbdev_clean

docs: .venv/installed-dev .tools/installed nbs/katex
	$(WITH_TOOLS) "$(CURDIR)/$(BIN)/nbdev_docs"
	$(BIN)/python scripts/publish_notebooks.py
	$(BIN)/python scripts/publish_package.py

preview: docs
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory _docs 8000

test-site: docs .venv/installed-lab
	$(WITH_TOOLS) actionlint .github/workflows/site.yml
	$(BIN)/python tests/site_in_a_browser.py
	$(BIN)/python tests/downloads.py
	$(WITH_TOOLS) "$(CURDIR)/$(BIN)/python" tests/site_in_firefox.py

bench: .venv/installed-bench
	$(if $(DATA),,$(error Name the data folder: make bench DATA=path))
	@# COBRAS is a peer. What it requires is for time series, and is not needed.
	$(BIN)/python -m pip install --quiet --no-deps cobras-ts
	$(BIN)/python -m benchmarks "$(DATA)" $(PARTS)
	$(MAKE) refresh PAGES="nbs/appendix/selection/chooser.ipynb nbs/10_benchmarks.ipynb"

.venv/installed: settings.ini setup.py
	$(BIN)/python $(NEW_ENOUGH) 2>/dev/null || { $(PYTHON) $(NEW_ENOUGH) && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

.tools/installed: scripts/fetch_tools.sh
	sh scripts/fetch_tools.sh "$(CURDIR)/.tools" "$(SITE_TOOLS)"
	touch $@

nbs/katex: | .tools/installed
	cd .tools && $(WITH_TOOLS) npm pack --silent katex@0.16.22 && tar xzf katex-0.16.22.tgz
	mkdir -p $@
	cd .tools/package/dist && cp -R katex.min.js katex.min.css fonts "$(CURDIR)/$@"
