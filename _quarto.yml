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
              - appendix/cluster.ipynb
              - appendix/datasets.ipynb
              - appendix/classifier.ipynb
              - appendix/reasons.ipynb
              - appendix/prepare.ipynb
              - appendix/profile.ipynb
              - appendix/drift.ipynb
              - appendix/rules.ipynb
              - appendix/report.ipynb
              - appendix/themes.ipynb
              - appendix/cells.ipynb
              - appendix/large.ipynb
              - appendix/storage.ipynb
              - appendix/plot.ipynb
              - appendix/explore.ipynb
              - appendix/cli.ipynb
          - section: numeric
            contents:
              - appendix/numeric/arrays.ipynb
              - appendix/numeric/gaussian.ipynb
              - appendix/numeric/products.ipynb
              - appendix/numeric/neighbours.ipynb
              - appendix/numeric/graphs.ipynb
              - appendix/numeric/forest.ipynb
              - appendix/numeric/moments.ipynb
              - appendix/numeric/partitions.ipynb
              - appendix/numeric/workers.ipynb
          - section: solving
            contents:
              - appendix/solving/smo.ipynb
              - appendix/solving/blocks.ipynb
          - section: tables
            contents:
              - appendix/tables/files.ipynb
              - appendix/tables/column.ipynb
              - appendix/tables/numbers.ipynb
              - appendix/tables/dates.ipynb
              - appendix/tables/quantities.ipynb
              - appendix/tables/columns.ipynb
              - appendix/tables/wild.ipynb
              - appendix/tables/table.ipynb
              - appendix/tables/totals.ipynb
              - appendix/tables/language.ipynb
              - appendix/tables/embedding.ipynb
              - appendix/tables/codings.ipynb
              - appendix/tables/filling.ipynb
              - appendix/tables/export.ipynb
          - section: words
            contents:
              - appendix/words/values.ipynb
              - appendix/words/traits.ipynb
              - appendix/words/outcomes.ipynb
              - appendix/words/markers.ipynb
              - appendix/words/topics.ipynb
              - appendix/words/taglines.ipynb
          - section: sample
            contents:
              - appendix/sample/frames.ipynb
              - appendix/sample/validation.ipynb
              - appendix/sample/distances.ipynb
              - appendix/sample/geometry.ipynb
              - appendix/sample/rows.ipynb
              - appendix/sample/dither.ipynb
              - appendix/sample/sampling.ipynb
              - appendix/sample/summary.ipynb
              - appendix/sample/prototypes.ipynb
          - section: spaces
            contents:
              - appendix/spaces/maps.ipynb
              - appendix/spaces/curved.ipynb
              - appendix/spaces/views.ipynb
              - appendix/spaces/metric.ipynb
          - section: search
            contents:
              - appendix/search/terrain.ipynb
              - appendix/search/islands.ipynb
              - appendix/search/draining.ipynb
              - appendix/search/anchors.ipynb
              - appendix/search/centres.ipynb
              - appendix/search/proposals.ipynb
              - appendix/search/remote.ipynb
              - appendix/search/candidates.ipynb
          - section: selection
            contents:
              - appendix/selection/gain.ipynb
              - appendix/selection/cuts.ipynb
              - appendix/selection/evidence.ipynb
              - appendix/selection/chooser.ipynb
              - appendix/selection/criteria.ipynb
              - appendix/selection/landmarks.ipynb
              - appendix/selection/votes.ipynb
              - appendix/selection/tree.ipynb
          - section: settling
            contents:
              - appendix/settling/overlay.ipynb
              - appendix/settling/pieces.ipynb
              - appendix/settling/smoothing.ipynb
          - section: guidance
            contents:
              - appendix/guidance/hints.ipynb
              - appendix/guidance/groupings.ipynb
              - appendix/guidance/pool.ipynb
              - appendix/guidance/seating.ipynb
              - appendix/guidance/mending.ipynb
              - appendix/guidance/posterior.ipynb
              - appendix/guidance/decision.ipynb
              - appendix/guidance/questions.ipynb
              - appendix/guidance/trust.ipynb
          - section: model
            contents:
              - appendix/model/fitting.ipynb
              - appendix/model/settling.ipynb
              - appendix/model/noise.ipynb
              - appendix/model/levels.ipynb
              - appendix/model/model.ipynb
              - appendix/model/shaping.ipynb
              - appendix/model/training.ipynb

              - appendix/model/redrawing.ipynb
              - appendix/model/guiding.ipynb
              - appendix/model/matching.ipynb
              - appendix/model/parameters.ipynb
              - appendix/model/weights.ipynb
              - appendix/model/pipelines.ipynb
          - section: formats
            contents:
              - appendix/formats/writing.ipynb
              - appendix/formats/archive.ipynb
              - appendix/formats/schema.ipynb
              - appendix/formats/upgrades.ipynb
              - appendix/formats/pickles.ipynb
          - section: figures
            contents:
              - appendix/figures/drawing.ipynb
              - appendix/figures/planes.ipynb
              - appendix/figures/branches.ipynb
              - appendix/figures/heat.ipynb
              - appendix/figures/sliders.ipynb
              - appendix/figures/picture.ipynb
          - section: ruling
            contents:
              - appendix/ruling/conditions.ipynb
              - appendix/ruling/trees.ipynb
              - appendix/ruling/features.ipynb
              - appendix/ruling/shortening.ipynb
          - section: exploring
            contents:
              - appendix/exploring/source.ipynb
              - appendix/exploring/history.ipynb
              - appendix/exploring/sketch.ipynb
              - appendix/exploring/panels.ipynb
          - section: command
            contents:
              - appendix/command/options.ipynb
              - appendix/command/job.ipynb
      - section: Look it up
        contents:
          - notation.ipynb
          - guide/format.ipynb
          - bibliography.ipynb
