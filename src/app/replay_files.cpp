#include "replay_files.hpp"

#include <loam/core/log.hpp>

namespace loam::detail {

ReplayFiles::ReplayFiles(Session& session, const Assets& assets, std::string path,
                         std::string crash_path)
    : session_(session), assets_(assets), path_(std::move(path)),
      crash_path_(std::move(crash_path)) {
    if (!path_.empty()) log_info("recording to {}", path_);
}

Result<> ReplayFiles::write(Replay& replay, std::string_view path) const {
    replay.header.files.clear();
    for (const auto& [file, hash] : assets_.simulated_files())
        replay.header.files.push_back({file, hash});
    return replay.save(path);
}

Result<> ReplayFiles::finish() {
    if (path_.empty()) return interrupted_;
    Replay& replay = *session_.recording();
    return write(replay, path_).map([&] { log_info("wrote {}: {} ticks", path_, replay.ticks()); });
}

void ReplayFiles::interrupt(std::string_view changed_file) {
    if (!path_.empty())
        log_warning("{} was reloaded, so the recording {} ends here", changed_file, path_);
    interrupted_ = finish();
    path_.clear();
}

Error ReplayFiles::after_failure(Error error) {
    if (path_.empty() && write(*session_.recording_so_far(), crash_path_))
        error.message += format_text(" (the run up to here is in {})", crash_path_);
    return error;
}

std::string ReplayFiles::write_after_crash() {
    const std::string& path = path_.empty() ? crash_path_ : path_;
    const Result<> written = write(*session_.recording_so_far(), path);
    return written ? format_text("the run up to here is in {}; --replay plays it", path)
                   : written.error().message;
}

}  // namespace loam::detail
