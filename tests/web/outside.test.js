// The recipe of docs/web.md for a game outside this repository. To be quick, it stops at compiling
// the game's own files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const loam = join(import.meta.dirname, "../..");

const files = {
  "CMakeLists.txt": `
    cmake_minimum_required(VERSION 3.28)
    project(tiny CXX)
    add_subdirectory("${loam}" loam)
    add_library(rules STATIC rules.cpp)
    target_link_libraries(rules PUBLIC loam::core)
    loam_add_game(tiny SOURCES main.cpp ASSETS assets LINKS rules)`,
  "main.cpp": '#include "assets.hpp"\nint main() {}\n',
  "rules.cpp": "",
  "assets/notes.txt": "Hello",
};

test("a game outside this repository compiles, and so do its own libraries", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "my game "));
  t.after(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "assets"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const run = (program, ...words) => execFileSync(program, words, { cwd, stdio: "pipe" });

  const places = [
    `-DCMAKE_PREFIX_PATH=${process.env.CONDA_PREFIX}`,
    `-DLOAM_TOOL=${loam}/build/release/bin/loam-prepare`,
  ];
  run("emcmake", "cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release", ...places);
  for (const object of ["tiny.dir/main.cpp.o", "rules.dir/rules.cpp.o"]) {
    run("ninja", "-C", "build", `CMakeFiles/${object}`);
    assert.ok(existsSync(join(cwd, "build/CMakeFiles", object)));
  }
});
