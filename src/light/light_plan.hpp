#pragma once

// The CPU's half of lighting. For each camera it lists the triangles of three steps:
//
// 1. The *map*: the light on the floor, at a low resolution and fixed to the world.
// 2. The *relief*: the map as the camera sees it, with the faces and tops of walls standing on it.
// 3. The *cover*: that, or without walls the map, multiplied into the picture.

#include "render/pass.hpp"
#include "walls.hpp"

#include <loam/ecs/transform.hpp>
#include <loam/gfx/light.hpp>

#include <array>
#include <span>
#include <vector>

namespace loam::detail {

struct DrawList;

/// A light where this frame shows it.
struct Lamp {
    Light light;
    Vec2 position;  ///< In the picture.
    float rotation = 0;
    std::uint32_t seed = 0;  ///< Of its flicker.
};

/// Four floats: a texel of the data that the shaders in light_painter.cpp read.
struct LightRecord {
    Vec2 a{};
    Vec2 b{};
};

struct LightTriangle {
    /// A pixel of the target, and a texture's `uv` or a place in a lamp's unit circle.
    std::array<LightRecord, 3> corners;
    // Places among the records. They are floats, like all else there.
    float lamp = 0;
    float first_edge = 0;
    float end_edge = 0;
    float unused = 0;
};

struct TriangleRun {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct CameraLight {
    const Pass* pass = nullptr;
    std::size_t index = 0;  ///< Among the lit cameras of its frame.
    IVec2 map_size{};
    TriangleRun lamps{};
    TriangleRun mask{};
    TriangleRun relief{};
    TriangleRun cover{};
};

class LightPlan {
public:
    LightPlan();

    /// Forgets the lamps of the frame before.
    void clear() { lamps_.clear(); }
    /// Adds a lamp that has no entity.
    void add(const Light& light, const Transform& transform, const Ground& ground);
    /// Adds the world's lights, chooses the layers that are lit, and plans each camera.
    void make(const World& world, DrawList& list);

    [[nodiscard]] const Lighting& settings() const { return settings_; }
    /// Null for a camera that is not lit.
    [[nodiscard]] const CameraLight* find(const Pass& pass) const;
    [[nodiscard]] std::span<const LightTriangle> triangles() const { return triangles_; }
    [[nodiscard]] std::span<const LightRecord> records() const { return records_; }

private:
    struct NearEdge {
        LightRecord ends;  ///< In the lamp's unit circle.
        float distance;
    };

    void plan_camera(const World& world, const DrawList& list, const Pass& pass);
    void fit_map(const CameraView& view);
    void add_lamp(const World& world, const Lamp& lamp, double seconds);
    /// Fills `near_`, nearest first, and returns the size of the smallest cell among them.
    float find_near_edges(const World& world, Vec2 center, Vec2 reach);
    void add_edges_between(Vec2 first, Vec2 second, float slack);
    void add_mask(Vec2 texels);
    void add_relief(const World& world, const CameraView& view);
    void add_cover(const CameraView& view, bool of_relief);
    void add_fan(std::span<const LightRecord> corners);

    [[nodiscard]] Vec2 map_pixel(Vec2 picture) const { return (picture - map_.position) / texel_; }
    [[nodiscard]] Vec2 map_uv(Vec2 picture) const { return map_pixel(picture) / Vec2(map_size_); }

    Lighting settings_;
    Ground ground_;
    std::vector<Lamp> lamps_;
    std::vector<CameraLight> cameras_;
    std::vector<LightTriangle> triangles_;
    std::vector<LightRecord> records_;

    // Of the camera that is being planned.
    Rect map_;  ///< The part of the picture that needs light. The texture may be larger.
    IVec2 map_size_{};
    float texel_ = 1;

    // Kept for their memory.
    WallScanner scanner_;
    std::vector<WallEdge> edges_;
    std::vector<NearEdge> near_;
    std::vector<TileOutline> tops_;
};

}  // namespace loam::detail
