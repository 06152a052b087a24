project:
  type: website
  output-dir: _docs
  resources: ["katex/**"]
  render: ["*.ipynb", "appendix/", "guide/", "!tests/"]

format:
  html:
    code-overflow: wrap
    grid: {sidebar-width: 230px, body-width: 900px, margin-width: 190px}
    theme: [cosmo, theme.scss]
    toc: true
    include-after-body: page.html
    lang: en
    html-math-method: { method: katex, url: "katex/" }

website:
  title: Support Vector Clustering
  description: A book that is also a Python library
  page-navigation: true
  search: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    contents:
      - { href: index.ipynb, text: Home }
      - section: Use it
        contents:
          - guide/index.ipynb
          - guide/customers.ipynb
          - guide/texts.ipynb
          - guide/places.ipynb
          - guide/command.ipynb
          - guide/prepare.ipynb
          - guide/profile.ipynb
          - guide/storage.ipynb
          - guide/plot.ipynb
          - guide/explore.ipynb
          - guide/where_it_fails.ipynb
          - guide/api.ipynb
      - section: The book
        contents:
          - 01_svm_dual.ipynb
          - 02_kernels.ipynb
          - 03_sphere_dual.ipynb
          - 04_labelling.ipynb
          - 05_optimal_k_sweep.ipynb
          - 06_metrics.ipynb
          - 07_estimator.ipynb
          - 08_the_paper.ipynb
          - 09_benchmarks.ipynb
      - section: Appendices
        contents:
          - appendix/datasets.ipynb
          - appendix/arrays.ipynb
          - appendix/validation.ipynb
          - appendix/rows.ipynb
          - appendix/gaussian.ipynb
          - appendix/smo.ipynb
          - appendix/blocks.ipynb
          - appendix/tiles.ipynb
          - appendix/tiled_smo.ipynb
          - appendix/classifier.ipynb
          - appendix/tuning.ipynb
          - appendix/products.ipynb
          - appendix/neighbours.ipynb
          - appendix/graphs.ipynb
          - appendix/heights.ipynb
          - appendix/islands.ipynb
          - appendix/draining.ipynb
          - appendix/dither.ipynb
          - appendix/geometry.ipynb
          - appendix/axes.ipynb
          - appendix/summary.ipynb
          - appendix/spaces.ipynb
          - appendix/bending.ipynb
          - appendix/whitening.ipynb
          - appendix/diffusion.ipynb
          - appendix/stand_ins.ipynb
          - appendix/views.ipynb
          - appendix/merge_tree.ipynb
          - appendix/centres.ipynb
          - appendix/merging.ipynb
          - appendix/floor.ipynb
          - appendix/proposals.ipynb
          - appendix/workers.ipynb
          - appendix/candidates.ipynb
          - appendix/agreement.ipynb
          - appendix/moments.ipynb
          - appendix/gain.ipynb
          - appendix/beads.ipynb
          - appendix/evidence.ipynb
          - appendix/ranking.ipynb
          - appendix/criteria.ipynb
          - appendix/noise.ipynb
          - appendix/reach.ipynb
          - appendix/model.ipynb
          - appendix/reasons.ipynb
          - appendix/files.ipynb
          - appendix/version_0.ipynb
          - appendix/drawing.ipynb
          - appendix/sliders.ipynb
          - guide/table.ipynb
          - guide/columns.ipynb
          - guide/job.ipynb
          - guide/export.ipynb
          - guide/report.ipynb
      - section: Look it up
        contents:
          - notation.ipynb
          - bibliography.ipynb
