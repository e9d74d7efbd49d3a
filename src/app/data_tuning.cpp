#include "data_tuning.hpp"

#include <loam/core/log.hpp>

#include <set>
#include <utility>

namespace loam::detail {

void DataTuning::follow(const TunedData& tuned) {
    if (tuned == followed_) return;
    std::set<std::string> files;
    for (const SetData& change : followed_.changes) files.insert(change.file);
    for (const SetData& change : tuned.changes) files.insert(change.file);
    followed_ = tuned;
    for (const std::string& file : files)
        assets_.tune_data(DataFile::of(file), [tuned, file](const TypeInfo& type, void* value) {
            if (const Result<> applied = tuned.apply_to(file, type, value); !applied)
                log_warning("{}", applied.error().message);
        });
}

}  // namespace loam::detail
