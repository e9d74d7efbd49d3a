#pragma once

#include <loam/assets/assets.hpp>
#include <loam/sim/edits.hpp>

namespace loam::detail {

/// Makes `Assets::data` give what the state's TunedData says.
class DataTuning final : public DataFollower {
public:
    explicit DataTuning(Assets& assets) : assets_(assets) {}

    void follow(const TunedData& tuned) override;

private:
    Assets& assets_;
    TunedData followed_;
};

}  // namespace loam::detail
