# A line for each module: its name, then those of the modules that it declares it uses.
get_property(modules GLOBAL PROPERTY LOAM_MODULES)
set(declared "")
foreach(module IN LISTS modules)
  get_target_property(uses loam_${module} LOAM_USES)
  list(JOIN uses " " uses)
  string(APPEND declared "${module} ${uses}\\n")
endforeach()

loam_add_test(architecture SOURCES layering_test.cpp LINKS loam::core)
set_source_files_properties(layering_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "LOAM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";LOAM_MODULES=\"${declared}\"")
