# The files to audit go in `args`. A change to a study or a table can make any manuscript wrong,
# so the hook checks all of them and not just those that changed.
- id: exactstop
  name: exactstop audit
  description: Check the figures and theorems in studies and manuscripts.
  entry: exactstop audit
  language: python
  files: '(?i)\.(tex|ltx|md|markdown|qmd|rmd|toml|csv|tsv)$'
  pass_filenames: false
