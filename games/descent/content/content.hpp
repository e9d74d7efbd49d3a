#pragma once

#include "assets.hpp"
#include "content/blueprints.hpp"

#include <loam/floors/project_art.hpp>

namespace descent {

struct Frame {
    loam::Handle<loam::Texture> texture{};
    loam::IRect region{};  ///< Empty if there is no picture.
};

/// The project that is being played. It is a service, and never changes during a run.
struct Content {
    static constexpr auto sheet = loam::Handle<loam::Texture>::of("project sheet");
    static constexpr auto tiles = loam::Handle<loam::TileSet>::of("project tiles");

    loam::Project project;
    loam::ProjectArt art;
    Blueprints blueprints;

    [[nodiscard]] const Blueprint& operator[](Kind kind) const { return blueprints[kind]; }

    /// By column and row, which wrap.
    [[nodiscard]] Frame frame_of(Kind kind, loam::IVec2 place = {}) const {
        if (const loam::IRect first = blueprints[kind].stand_in; !first.empty())
            return {assets::stand_ins,
                    {first.position + place % loam::IVec2{4, 3} * first.size, first.size}};
        const std::vector<loam::CatalogEntry>& entries = project.catalog.entries;
        if (!kind || kind.index >= std::ssize(entries)) return {};
        return {sheet, art.frame_of(entries[kind.index], place)};
    }
};

}  // namespace descent
