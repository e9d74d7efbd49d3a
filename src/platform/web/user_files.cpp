#include "browser.hpp"

#include <loam/core/file.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/detail/page_storage.hpp>
#include <loam/platform/user_files.hpp>

#include <memory>
#include <tuple>
#include <utility>

namespace loam {
namespace {

/// The page owns it from loam_commit until it calls end_commit.
struct Commit {
    std::function<Result<>()> change;
    std::function<void(const Result<>&)> done;
    Result<> outcome{};
};

int open_commits = 0;

void change_for_commit(void* data) {
    Commit& commit = *static_cast<Commit*>(data);
    if (commit.change) commit.outcome = commit.change();
}

bool end_commit(void* data, const char* problem) {
    const std::unique_ptr<Commit> commit(static_cast<Commit*>(data));
    --open_commits;
    if (commit->outcome && *problem != '\0') commit->outcome = fail(Error{problem});
    if (commit->done)
        commit->done(commit->outcome);
    else if (!commit->outcome)
        log_warning("{}", commit->outcome.error().message);
    return commit->done != nullptr;
}

}  // namespace

void commit_user_files(std::function<Result<>()> change,
                       std::function<void(const Result<>&)> done) {
    ++open_commits;
    loam_commit(change_for_commit, end_commit, new Commit{std::move(change), std::move(done)});
}

std::string documents_folder() {
    constexpr const char* folder = "/user/.documents/";
    // Whoever writes there reports a failure.
    std::ignore = create_folder(folder);
    return folder;
}

bool detail::commits_take_time() {
    return true;
}

bool detail::commits_pending() {
    return open_commits > 0;
}

void detail::open_page_storage(const std::string& id, const EarlierFilesJudge& judge) {
    loam_open_storage(
        id.c_str(),
        [](const void* data, bool from_this_address) {
            return (*static_cast<const EarlierFilesJudge*>(data))("/earlier/", from_this_address);
        },
        &judge);
}

void detail::ask_before_leaving_page(bool ask) {
    loam_ask_before_leaving(ask);
}

}  // namespace loam
