#include <gmock/gmock.h>

#include <cstdlib>

#ifdef __SANITIZE_ADDRESS__
// Mesa is unloaded with the last window. LeakSanitizer would then count what its globals pointed at
// as leaks, and could not even name the library for a suppression.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

int main(int argc, char** argv) {
    // A property that fails must fail on every run. RC_PARAMS in the environment tries other seeds.
    if (std::getenv("RC_PARAMS") == nullptr) putenv(const_cast<char*>("RC_PARAMS=seed=1"));
    // Neither a test nor a game that it starts should be heard.
    putenv(const_cast<char*>("SDL_AUDIO_DRIVER=dummy"));
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
