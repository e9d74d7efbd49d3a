#include <loam/core/log.hpp>
#include <loam/platform/user_files.hpp>

namespace loam {

void commit_user_files(std::function<Result<>()> change,
                       std::function<void(const Result<>&)> done) {
    const Result<> outcome = change ? change() : Result<>{};
    if (done) return done(outcome);
    if (!outcome) log_warning("{}", outcome.error().message);
}

std::string documents_folder() {
    return {};
}

bool detail::commits_take_time() {
    return false;
}

}  // namespace loam
