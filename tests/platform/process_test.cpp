#include "support/results.hpp"

#include <loam/platform/process.hpp>
#include <loam/platform/system.hpp>

#include <csignal>

namespace loam::test {
namespace {

Process start_script(const std::string& script, const std::string& argument = "") {
    return must(Process::start(std::array<std::string, 4>{"sh", "-c", script, argument}));
}

int exit_code_of(Process& process) {
    while (!process.poll()) sleep_seconds(0.002);
    return *process.poll();
}

TEST(Process, WordsArriveAsTheyAreAndTheCodeAndErrorsComeBack) {
    Process process = start_script(R"(printf %s "$0" >&2; exit 3)", "a $b; 'c' *");
    EXPECT_EQ(exit_code_of(process), 3);
    EXPECT_EQ(process.errors(), "a $b; 'c' *");
}

TEST(Process, OfManyErrorsTheLastAreKept) {
    Process process = start_script("seq 100000 >&2");
    EXPECT_EQ(exit_code_of(process), 0);
    EXPECT_EQ(process.errors().size(), 16'384U);
    EXPECT_TRUE(process.errors().ends_with("\n100000\n"));
}

TEST(Process, ASignalAndAMissingProgramAreTold) {
    Process process = start_script("kill -9 $$");
    EXPECT_EQ(exit_code_of(process), -9);
    EXPECT_THAT(error_of(Process::start(std::array<std::string, 1>{"./no such program"})),
                testing::HasSubstr("cannot start ./no such program"));
}

TEST(Process, ItEndsWithItsScope) {
    int id = 0;
    {
        Process process = start_script("echo $$ >&2; exec sleep 1000");
        while (!process.poll() && !process.errors().ends_with('\n')) sleep_seconds(0.002);
        id = std::stoi(process.errors());
        EXPECT_EQ(kill(id, 0), 0);
    }
    EXPECT_EQ(kill(id, 0), -1);
}

}  // namespace
}  // namespace loam::test
