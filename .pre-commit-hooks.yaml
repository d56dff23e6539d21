- id: words-clean
  name: pyword words-clean --check
  description: Fail unless each word list is lower case, sorted and without repeats.
  entry: pyword words-clean --check
  language: python
  files: (^|/)words\.txt$
