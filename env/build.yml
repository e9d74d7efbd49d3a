# Compiler, libraries and test tools for desktop builds.
channels:
  - conda-forge
dependencies:
  - gxx=14
  - cmake=4
  - ninja=1
  - ccache=4
  - pkg-config=0.29
  - glm=1.0
  - fmt=12
  - cpp-expected=1.3
  - libboost-headers=1.91
  - magic_enum=0.9
  - nlohmann_json=3.12
  - xxhash=0.8
  - libhwy=1.4
  - sdl3=3.4
  - libgles-devel=1
  - libpng=1.6
  - pugixml=1.15
  - zlib=1
  - freetype=2.14
  - harfbuzz=14
  - font-ttf-dejavu-sans-mono=2.37
  - cli11=2
  - gtest=1.17
  - rapidcheck=2023.4.13
  - entt=3.16
