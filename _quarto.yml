project:
  type: website
  output-dir: _docs
  resources: ["katex/**"]
  render: ["*.ipynb", "!tests/"]

format:
  html:
    code-overflow: wrap
    grid: {sidebar-width: 230px, body-width: 900px, margin-width: 190px}
    theme: [cosmo, theme.scss]
    toc: true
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
          - guide.ipynb
          - 22_where_it_fails.ipynb
          - api.ipynb
      - section: The method
        contents:
          - 00_datasets.ipynb
          - 01_rows.ipynb
          - 02_svm_dual.ipynb
          - 03_kernels.ipynb
          - 04_kernel_svm.ipynb
          - 05_sphere_dual.ipynb
          - 06_labelling.ipynb
          - 07_outliers.ipynb
      - section: Choosing k
        contents:
          - 08_stand_ins.ipynb
          - 09_whitening.ipynb
          - 10_noise.ipynb
          - 11_grid.ipynb
          - 12_optimal_k_sweep.ipynb
          - 13_reasons.ipynb
      - section: The tools
        contents:
          - 14_metrics.ipynb
          - 15_estimator.ipynb
          - 16_plot.ipynb
          - 17_explore.ipynb
          - 18_reading_a_table.ipynb
          - 19_the_command.ipynb
      - section: The evidence
        contents:
          - 20_the_paper.ipynb
          - 21_benchmarks.ipynb
      - section: Look it up
        contents:
          - notation.ipynb
          - bibliography.ipynb
