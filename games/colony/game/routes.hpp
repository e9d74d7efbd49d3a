#pragma once

#include "game/state.hpp"

#include <loam/path/flow_field.hpp>

namespace colony {

/// Looks at a village's territory anew, for one errand.
void survey(Village& village, Errand errand, const Land& land);

/// The flow fields of all villages. They follow from the surveys alone, so they are no part of the
/// state. This is a service, which outlives a restore: it finds each field by its survey's key, and
/// keeps the one before too, so going back by up to a second computes nothing.
class Routes {
public:
    /// Computes those that it does not have.
    void match(const Villages& villages);

    /// In cells from the corner of the village's territory.
    [[nodiscard]] const loam::FlowField& of(std::size_t village, Errand errand) const {
        const Route& route = villages_[village].routes[static_cast<std::size_t>(errand)];
        return route.versions[route.current].field;
    }

    [[nodiscard]] std::uint64_t fields_computed() const { return fields_computed_; }

private:
    struct Version {
        std::optional<std::uint64_t> key;
        loam::FlowField field;
    };
    struct Route {
        std::array<Version, 2> versions;
        std::size_t current = 0;
    };
    struct OfVillage {
        loam::PathGrid grid;  ///< As the survey of the last field that was computed had it.
        std::array<Route, errands> routes;
    };

    void compute(loam::FlowField& field, loam::PathGrid& grid, const Survey& survey);

    std::vector<OfVillage> villages_;
    std::vector<loam::IVec2> goals_;
    std::uint64_t fields_computed_ = 0;
};

}  // namespace colony
