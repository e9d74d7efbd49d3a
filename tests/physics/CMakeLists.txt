loam_add_test(physics
  SOURCES
    closed_forms_test.cpp
    contacts_test.cpp
    continuous_test.cpp
    exact_test.cpp
    faults_test.cpp
    grids_test.cpp
    joints_test.cpp
    jumble.cpp
    model.cpp
    model_test.cpp
    movers_test.cpp
    shapes_test.cpp
    stacks_test.cpp
  LINKS loam::physics loam::sand hwy::hwy)
