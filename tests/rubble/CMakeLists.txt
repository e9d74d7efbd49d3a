loam_add_test(rubble
  SOURCES
    blast_test.cpp
    exact_test.cpp
    havoc.cpp
    liquids_test.cpp
    pieces_test.cpp
    support_test.cpp
    walkers_test.cpp
  LINKS loam::rubble hwy::hwy)
