- id: words-clean
  name: pyword words-clean --check
  description: Fail unless each word list is lower case, sorted and without repeats.
  entry: pyword words-clean --check
  language: python
  files: (^|/)words\.txt$
- id: words-clean-fix
  name: pyword words-clean --in-place
  description: >-
    Rewrite each word list in lower case, sorted and without repeats. It keeps the opening # lines, drops
    other comments and words of other lengths, folds accented letters to a-z unless --letters names
    them, and leaves no backup.
  entry: pyword words-clean --in-place --no-backup
  language: python
  files: (^|/)words\.txt$
