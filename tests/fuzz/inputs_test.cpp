// What `./dev fuzz` starts from, and every input that has broken a parser.

#include "parsers.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

namespace loam::fuzz {
namespace {

class Inputs : public testing::TestWithParam<Parser> {};

TEST_P(Inputs, GoodOnesLoadAndBadOnesGetAMessage) {
    const std::string folder = std::string(FUZZ_INPUTS) + GetParam().name + '/';
    const std::vector<std::string> files = list_files(folder);
    EXPECT_THAT(files, testing::Contains(testing::StartsWith("good")));
    for (const std::string& file : files) {
        const Result<> parsed = GetParam().parse(test::must(read_bytes(folder + file)));
        if (file.starts_with("good"))
            EXPECT_TRUE(parsed) << file << ": " << parsed.error().message;
        else
            EXPECT_NE(test::error_of(parsed), "") << file;
    }
}

INSTANTIATE_TEST_SUITE_P(All, Inputs, testing::ValuesIn(parsers().begin(), parsers().end()),
                         [](const auto& parser) { return std::string(parser.param.name); });

}  // namespace
}  // namespace loam::fuzz
