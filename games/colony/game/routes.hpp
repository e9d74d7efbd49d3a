#pragma once

#include "game/state.hpp"

#include <loam/core/random.hpp>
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
    [[nodiscard]] const loam::FlowField& of(std::size_t village, Errand errand,
                                            int bearing = 0) const {
        const Route& route = villages_[village].routes[static_cast<std::size_t>(errand)][bearing];
        return route.versions[route.current].field;
    }
    /// The one that the settler follows.
    [[nodiscard]] const loam::FlowField& of(const Settler& settler) const {
        return of(settler.village, settler.errand, settler.bearing % bearings_of(settler.errand));
    }

    /// Any of those whose plants are not much farther from the cell than the nearest.
    [[nodiscard]] std::uint8_t choose_bearing(const Settler& settler, loam::IVec2 cell,
                                              loam::Random& random) const;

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
        std::array<std::array<Route, bearings>, errands> routes;
    };

    void match(Route& route, loam::PathGrid& grid, const Survey& survey, int bearing);
    void compute(loam::FlowField& field, loam::PathGrid& grid, const Survey& survey, int bearing);

    std::vector<OfVillage> villages_;
    std::vector<loam::IVec2> goals_;
    std::uint64_t fields_computed_ = 0;
};

}  // namespace colony
