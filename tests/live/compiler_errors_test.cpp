// What the watcher's banner shows of a failed build.

#include "compiler_errors.hpp"

#include <gtest/gtest.h>

namespace loam::watch {
namespace {

TEST(CompilerErrors, FromTheEnginesHeadersGetThePlaceInTheGame) {
    EXPECT_EQ(shorten_errors(R"(In file included from <built-in>:2:
/opt/include/loam/core/detail/compile_error.hpp:18:19: error: static assertion failed: Store an enum.
   18 |     static_assert(false, Message{}());
      |                   ^~~~~
/opt/include/loam/core/reflect.hpp:70:9: note: in instantiation of 'compile_error<(lambda)>'
   70 |         compile_error([] {
      |         ^
/home/me/my games/src/glade.cpp:9:11: note: in instantiation of 'spawn<Door>'
    9 |     scene.spawn(Door{});
      |           ^
1 error generated.
)"),
              R"(glade.cpp:9:11: error: Store an enum.
    9 |     scene.spawn(Door{});
      |           ^
)");
}

TEST(CompilerErrors, InTheGameKeepOnlyItsOwnNotes) {
    EXPECT_EQ(shorten_errors(R"(../../src/a.cpp:1:2: warning: unused
    1 | int a;
../../src/a.cpp:1:2: note: about the warning
../../src/a.cpp:5:2: error: no matching function
/opt/include/glm/geometric.hpp:3:1: note: candidate
    3 | T distance();
../../include/a.hpp:2:1: note: candidate
)"),
              "a.cpp:5:2: error: no matching function\na.hpp:2:1: note: candidate\n");
}

TEST(CompilerErrors, AboutAFormatStringNameTheCure) {
    const std::string text =
        shorten_errors("a.cpp:2:25: error: call to consteval function "
                       "'fmt::fstring<int &>::fstring<6UL>' is not a constant expression\n");
    EXPECT_TRUE(text.starts_with("a.cpp:2:25: error: this text does not fit its arguments"));
}

TEST(CompilerErrors, OfOtherToolsStay) {
    constexpr std::string_view linker = "ld.lld: error: undefined symbol: chase()\n"
                                        ">>> referenced by glade.cpp\n"
                                        "CMake Error at CMakeLists.txt:3:\n"
                                        "  Cannot find source file\n";
    EXPECT_EQ(shorten_errors(linker), linker);
}

}  // namespace
}  // namespace loam::watch
