# yaml-language-server: $schema=.schemas/hold-the-cheese.json
sets:
  board:
    kind: board
    size: track   # worked out from the lanes and rows below
    front: hillside

# The start line is row 0, and the finish line lies below the last row.
# Lanes go from left to right, with the start at the top. Rows in no segment have no limit.
track:
  rows: 80
  # length: 64   # for a shorter or longer race: the segments below are cut off, or repeated
  lanes:
    # Lane 1
    - - {from: 1, to: 8, limit: 8}
      - {from: 9, to: 16, limit: 9}
      - {from: 17, to: 23, limit: 6}
      - {from: 24, to: 31, limit: 7}
      - {from: 32, to: 39, limit: 9}
      - {from: 40, to: 45, limit: 7}
      - {from: 46, to: 51, limit: 10}
      - {from: 52, to: 58, limit: 6}
      - {from: 59, to: 65, limit: 10}
      - {from: 66, to: 70, limit: 8}
      - {from: 71, to: 75, limit: 9}
      - {from: 76, to: 80, limit: 7}
    # Lane 2
    - - {from: 1, to: 5, limit: 10}
      - {from: 6, to: 11, limit: 7}
      - {from: 12, to: 17, limit: 10}
      - {from: 18, to: 22, limit: 7}
      - {from: 23, to: 30, limit: 9}
      - {from: 31, to: 35, limit: 6}
      - {from: 36, to: 41, limit: 8}
      - {from: 42, to: 49, limit: 9}
      - {from: 50, to: 54, limit: 8}
      - {from: 55, to: 60, limit: 7}
      - {from: 61, to: 68, limit: 9}
      - {from: 69, to: 74, limit: 6}
      - {from: 75, to: 80, limit: 8}
    # Lane 3
    - - {from: 1, to: 6, limit: 9}
      - {from: 7, to: 14, limit: 8}
      - {from: 15, to: 19, limit: 9}
      - {from: 20, to: 24, limit: 6}
      - {from: 25, to: 29, limit: 7}
      - {from: 30, to: 34, limit: 8}
      - {from: 35, to: 42, limit: 7}
      - {from: 43, to: 50, limit: 10}
      - {from: 51, to: 58, limit: 9}
      - {from: 59, to: 66, limit: 6}
      - {from: 67, to: 73, limit: 10}
      - {from: 74, to: 80, limit: 7}
    # Lane 4
    - - {from: 1, to: 5, limit: 10}
      - {from: 6, to: 11, limit: 6}
      - {from: 12, to: 18, limit: 7}
      - {from: 19, to: 25, limit: 8}
      - {from: 26, to: 31, limit: 9}
      - {from: 32, to: 36, limit: 7}
      - {from: 37, to: 43, limit: 9}
      - {from: 44, to: 51, limit: 6}
      - {from: 52, to: 57, limit: 10}
      - {from: 58, to: 62, limit: 7}
      - {from: 63, to: 67, limit: 8}
      - {from: 68, to: 75, limit: 9}
      - {from: 76, to: 80, limit: 8}
    # Lane 5
    - - {from: 1, to: 7, limit: 9}
      - {from: 8, to: 15, limit: 8}
      - {from: 16, to: 23, limit: 9}
      - {from: 24, to: 28, limit: 6}
      - {from: 29, to: 34, limit: 7}
      - {from: 35, to: 40, limit: 10}
      - {from: 41, to: 45, limit: 8}
      - {from: 46, to: 50, limit: 10}
      - {from: 51, to: 55, limit: 7}
      - {from: 56, to: 60, limit: 8}
      - {from: 61, to: 66, limit: 9}
      - {from: 67, to: 73, limit: 7}
      - {from: 74, to: 80, limit: 6}
    # Lane 6
    - - {from: 1, to: 5, limit: 8}
      - {from: 6, to: 13, limit: 10}
      - {from: 14, to: 21, limit: 6}
      - {from: 22, to: 27, limit: 7}
      - {from: 28, to: 33, limit: 9}
      - {from: 34, to: 41, limit: 8}
      - {from: 42, to: 47, limit: 7}
      - {from: 48, to: 53, limit: 9}
      - {from: 54, to: 61, limit: 10}
      - {from: 62, to: 68, limit: 6}
      - {from: 69, to: 75, limit: 9}
      - {from: 76, to: 80, limit: 7}
    # Lane 7
    - - {from: 1, to: 8, limit: 9}
      - {from: 9, to: 15, limit: 7}
      - {from: 16, to: 22, limit: 10}
      - {from: 23, to: 30, limit: 8}
      - {from: 31, to: 36, limit: 6}
      - {from: 37, to: 44, limit: 9}
      - {from: 45, to: 49, limit: 10}
      - {from: 50, to: 55, limit: 6}
      - {from: 56, to: 62, limit: 7}
      - {from: 63, to: 69, limit: 8}
      - {from: 70, to: 74, limit: 7}
      - {from: 75, to: 80, limit: 9}
