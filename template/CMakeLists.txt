cmake_minimum_required(VERSION 3.28)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
project(acorn VERSION 0.1.0 LANGUAGES CXX)

# The last word lets a build for the browser find it too.
find_package(loam 0.1 REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# All but main, so that tests can play it. Link further modules here, such as loam::collide.
add_library(acorn_game STATIC src/game.cpp src/glade.cpp)
target_include_directories(acorn_game PUBLIC src)
target_link_libraries(acorn_game PUBLIC acorn_assets loam::loam loam::console loam::devtools)

loam_add_game(acorn SOURCES src/main.cpp ASSETS assets TITLE "Acorn" LINKS acorn_game)

if(NOT EMSCRIPTEN)
  enable_testing()
  add_executable(acorn_test tests/replay_test.cpp)
  target_link_libraries(acorn_test PRIVATE acorn_game)
  add_test(NAME acorn.replay COMMAND acorn_test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()
