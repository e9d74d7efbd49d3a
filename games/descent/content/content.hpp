#pragma once

#include "content/blueprints.hpp"

#include <loam/floors/project_art.hpp>

namespace descent {

/// The project that is being played. It is a service, and never changes during a run.
struct Content {
    static constexpr auto sheet = loam::Handle<loam::Texture>::of("project sheet");
    static constexpr auto tiles = loam::Handle<loam::TileSet>::of("project tiles");

    loam::Project project;
    loam::ProjectArt art;
    Blueprints blueprints;

    [[nodiscard]] const Blueprint& operator[](Kind kind) const { return blueprints[kind]; }

    /// Where a frame lies on the sheet. Empty if the kind has no picture.
    [[nodiscard]] loam::IRect frame_of(Kind kind, loam::IVec2 frame = {}) const {
        const std::vector<loam::CatalogEntry>& entries = project.catalog.entries;
        if (!kind || kind.index >= std::ssize(entries)) return {};
        return art.frame_of(entries[kind.index], frame);
    }
};

}  // namespace descent
