project:
  type: website
  output-dir: _docs
  resources: ["katex/**"]
  render: ["*.ipynb", "appendix/", "guide/", "!tests/"]

format:
  html:
    code-overflow: wrap
    grid: {sidebar-width: 230px, body-width: 900px, margin-width: 190px}
    theme: { light: [cosmo, theme.scss], dark: [cosmo, theme.scss, dark.scss] }
    respect-user-color-scheme: true
    toc: true
    include-after-body: [page.html, search.html]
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
    collapse-level: 2
    contents:
      - { href: index.ipynb, text: Home }
      - section: Use it
        contents:
          - guide/index.ipynb
          - guide/questions.ipynb
          - guide/steer.ipynb
          - guide/customers.ipynb
          - guide/texts.ipynb
          - guide/places.ipynb
          - guide/cells.ipynb
          - guide/distances.ipynb
          - guide/large.ipynb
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
          - 08_steering.ipynb
          - 09_the_paper.ipynb
          - 10_benchmarks.ipynb
      - section: Appendices
        contents:
          - appendix/index.ipynb
          - section: What you import
            contents:
              - appendix/datasets.ipynb
              - appendix/classifier.ipynb
              - appendix/reasons.ipynb
              - appendix/prepare.ipynb
              - appendix/profile.ipynb
              - appendix/drift.ipynb
              - appendix/report.ipynb
              - appendix/cells.ipynb
              - appendix/large.ipynb
              - appendix/storage.ipynb
              - appendix/plot.ipynb
              - appendix/explore.ipynb
              - appendix/cli.ipynb
          - section: numeric
            contents:
              - appendix/numeric/arrays.ipynb
              - appendix/numeric/compiling.ipynb
              - appendix/numeric/gaussian.ipynb
              - appendix/numeric/products.ipynb
              - appendix/numeric/neighbours.ipynb
              - appendix/numeric/union_find.ipynb
              - appendix/numeric/means.ipynb
              - appendix/numeric/axes.ipynb
              - appendix/numeric/agreement.ipynb
              - appendix/numeric/smo.ipynb
              - appendix/numeric/blocks.ipynb
              - appendix/numeric/tiles.ipynb
              - appendix/numeric/graphs.ipynb
              - appendix/numeric/workers.ipynb
          - section: sample
            contents:
              - appendix/sample/validation.ipynb
              - appendix/sample/frames.ipynb
              - appendix/sample/quantities.ipynb
              - appendix/sample/identifiers.ipynb
              - appendix/sample/reading.ipynb
              - appendix/sample/codings.ipynb
              - appendix/sample/filling.ipynb
              - appendix/sample/rows.ipynb
              - appendix/sample/geometry.ipynb
              - appendix/sample/distances.ipynb
              - appendix/sample/dither.ipynb
              - appendix/sample/summary.ipynb
              - appendix/sample/parts.ipynb
              - appendix/sample/prototypes.ipynb
          - section: spaces
            contents:
              - appendix/spaces/linear.ipynb
              - appendix/spaces/arcsinh.ipynb
              - appendix/spaces/whitening.ipynb
              - appendix/spaces/diffusion.ipynb
              - appendix/spaces/clumped.ipynb
              - appendix/spaces/metric.ipynb
              - appendix/spaces/views.ipynb
          - section: search
            contents:
              - appendix/search/tiled_smo.ipynb
              - appendix/search/heights.ipynb
              - appendix/search/islands.ipynb
              - appendix/search/watershed.ipynb
              - appendix/search/merge_tree.ipynb
              - appendix/search/centres.ipynb
              - appendix/search/lloyd.ipynb
              - appendix/search/merging.ipynb
              - appendix/search/min_size.ipynb
              - appendix/search/proposals.ipynb
              - appendix/search/remote.ipynb
              - appendix/search/candidates.ipynb
          - section: selection
            contents:
              - appendix/selection/gain.ipynb
              - appendix/selection/cuts.ipynb
              - appendix/selection/evidence.ipynb
              - appendix/selection/segments.ipynb
              - appendix/selection/chooser.ipynb
              - appendix/selection/criteria.ipynb
              - appendix/selection/votes.ipynb
              - appendix/selection/tree.ipynb
              - appendix/selection/guidance.ipynb
          - section: model
            contents:
              - appendix/model/noise.ipynb
              - appendix/model/reach.ipynb
              - appendix/model/landmarks.ipynb
              - appendix/model/model.ipynb
              - appendix/model/hints.ipynb
              - appendix/model/guiding.ipynb
              - appendix/model/fitting.ipynb
              - appendix/model/parameters.ipynb
              - appendix/model/answers.ipynb
              - appendix/model/pipelines.ipynb
              - appendix/model/matching.ipynb
              - appendix/model/shaping.ipynb
          - section: formats
            contents:
              - appendix/formats/files.ipynb
              - appendix/formats/schema.ipynb
              - appendix/formats/archive.ipynb
              - appendix/formats/version_1.ipynb
              - appendix/formats/version_2.ipynb
              - appendix/formats/version_0.ipynb
              - appendix/formats/pickles.ipynb
          - section: tables
            contents:
              - appendix/tables/table.ipynb
              - appendix/tables/columns.ipynb
              - appendix/tables/job.ipynb
              - appendix/tables/steps.ipynb
              - appendix/tables/export.ipynb
              - appendix/tables/options.ipynb
              - appendix/tables/words.ipynb
              - appendix/tables/traits.ipynb
              - appendix/tables/markers.ipynb
              - appendix/tables/outcomes.ipynb
          - section: figures
            contents:
              - appendix/figures/drawing.ipynb
              - appendix/figures/outlines.ipynb
              - appendix/figures/branches.ipynb
              - appendix/figures/joins.ipynb
              - appendix/figures/heat.ipynb
              - appendix/figures/sliders.ipynb
              - appendix/figures/shaper.ipynb
              - appendix/figures/asker.ipynb
              - appendix/figures/picture.ipynb
              - appendix/figures/page.ipynb
              - appendix/figures/sections.ipynb
      - section: Look it up
        contents:
          - notation.ipynb
          - guide/format.ipynb
          - bibliography.ipynb
